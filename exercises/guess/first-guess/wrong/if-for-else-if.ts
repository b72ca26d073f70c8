// expect: both "too low" and "you got it"
// cause: A guess that is too low is told "You got it!" as well. An else belongs only to the if just before it, so join the tests with else if.
const secret = 42;

const guess = Number(prompt("Take a guess:"));

if (guess < secret) {
  console.log("Too low");
}
if (guess > secret) {
  console.log("Too high");
} else {
  console.log("You got it!");
}
