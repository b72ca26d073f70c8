// expect: should say "you got it", but it said "too low"
// cause: A right guess is caught by an earlier test. Less than or equal (<=) is also true when the two are equal, so use < there.
const secret = 42;

const guess = Number(prompt("Take a guess:"));

if (guess <= secret) {
  console.log("Too low");
} else if (guess > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
