const secret = 42;
console.log("Type a number.");
const guess = +prompt("> ");
if (guess > secret) {
  console.log(guess, "is too high! The number was", secret);
} else if (guess < secret) {
  console.log(guess, "is too low! The number was", secret);
} else {
  console.log("You got it!");
}
