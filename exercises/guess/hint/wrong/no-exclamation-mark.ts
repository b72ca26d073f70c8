// expect: Check the punctuation
// cause: The reply to a right guess must match exactly, and it ends with an exclamation mark.
function getHint(guess: number, secret: number): string {
  if (guess < secret) {
    return "Too low";
  }
  if (guess > secret) {
    return "Too high";
  }
  return "You got it";
}
