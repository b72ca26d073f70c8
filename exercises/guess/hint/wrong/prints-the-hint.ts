// expect: Printing only shows a value
function getHint(guess: number, secret: number): void {
  if (guess < secret) {
    console.log("Too low");
  } else if (guess > secret) {
    console.log("Too high");
  } else {
    console.log("You got it!");
  }
}
