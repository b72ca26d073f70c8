// 1. Ask for the first guess.
let guess = prompt("Which animal am I?");

// 2. Start the tries at 1.
let tries = 1;

// 3. While the guess is wrong:
while (guess !== "cat") {
  // 3.1 Ask for another guess.
  guess = prompt("No. Which animal am I?");
  // 3.2 What is missing here?
}

// 4. Print the tries.
console.log(`Yes! Tries: ${tries}`);
