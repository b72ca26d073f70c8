// expect: should say "you got it", but it said "too high"
// cause: prompt gives text, and text is never === a number, so the right guess is not noticed. Turn the answer into a number with Number first.
const guess = prompt("Take a guess:");
if (guess === 42) {
  console.log("You got it!");
} else if (guess < 42) {
  console.log("Too low");
} else {
  console.log("Too high");
}
