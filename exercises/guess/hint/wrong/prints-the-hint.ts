// expect: Printing only shows a value
// cause: The answer is printed, but not returned. Printing shows it to the player; only return hands it back to the code that called the function.
function getHint(guess: number, secret: number): void {
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
  }
}
