// expect: should say "too high", but it said "you got it"
// cause: The secret is not 42. In this first game it must always be 42.
const secret = 50;

const guess = Number(prompt("Take a guess:"));

if (guess < secret) {
  console.log("Too low");
} else if (guess > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
