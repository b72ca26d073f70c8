/** Returns the reply to a guess: too low, too high or right. */
function getHint(guess: number, secret: number): string {
  if (guess < secret) {
    return "Too low";
  }
  if (guess > secret) {
    return "Too high";
  }
  return "You got it!";
}
