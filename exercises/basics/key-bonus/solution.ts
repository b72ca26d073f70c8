const bonus = 50;

// 1. Ask for the score.
let score = Number(prompt("What is your score?"));

// 2. Ask about the key.
const answer = prompt("Did you find the key?");

// 3. If the answer is yes, add the bonus to the score.
if (answer === "yes") {
  score = score + bonus;
}

// 4. Print the score.
console.log(`Final score: ${score}`);
