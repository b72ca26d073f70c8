// Ask how many jumps there are.
const jumps = Number(prompt("How many jumps?"));

// Read the first height. It is the highest so far.
let highest = Number(prompt("Height?"));

// For each of the other jumps:
for (let jump = 2; jump <= jumps; jump++) {
  // Read its height.
  const height = Number(prompt("Height?"));
  // If it beats the highest so far, remember it.
  if (height > highest) {
    highest = height;
  }
}

// Print the highest.
console.log(`Highest: ${highest}`);
