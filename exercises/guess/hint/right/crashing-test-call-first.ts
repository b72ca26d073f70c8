console.log(getHint(JSON.parse("oops"), 42));

function getHint(guess: number, secret: number): string {
  if (guess > secret) {
    return "Too high";
  } else if (guess < secret) {
    return "Too low";
  } else {
    return "You got it!";
  }
}
