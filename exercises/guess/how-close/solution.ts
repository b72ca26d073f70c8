/** Returns "Right", "Close" or "Far". */
function getCloseness(guess: number, secret: number): string {
  let distance = guess - secret;
  if (guess < secret) {
    distance = secret - guess;
  }
  if (distance === 0) {
    return "Right";
  }
  if (distance <= 5) {
    return "Close";
  }
  return "Far";
}
