// expect: but it said "Higher"
// cause: The replies use other words than the task asks for. They must include "too low", "too high" or "you got it".
const secret = 42;

const guess = Number(prompt("Take a guess:"));

if (guess < secret) {
  console.log("Higher");
} else if (guess > secret) {
  console.log("Lower");
} else {
  console.log("You got it!");
}
