// expect: should say "too low", but it said "too high"
// cause: Low and high are the wrong way round. The reply is about the guess: a guess that is less than the secret is too low.
const secret = 42;

const guess = Number(prompt("Take a guess:"));

if (secret < guess) {
  console.log("Too low");
} else if (secret > guess) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
