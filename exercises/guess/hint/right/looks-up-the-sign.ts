const REPLIES = ["Too low", "You got it!", "Too high"];

function getHint(guess: number, secret: number): string {
  return REPLIES[Math.sign(guess - secret) + 1];
}
