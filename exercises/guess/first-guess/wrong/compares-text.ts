// expect: should say "you got it", but it said "too high"
const guess = prompt("Take a guess:");
if (guess === 42) {
  console.log("You got it!");
} else if (guess < 42) {
  console.log("Too low");
} else {
  console.log("Too high");
}
