// expect: getHint(30, 42) should return "Too low", but it returned "Too high"
// cause: Low and high are the wrong way round. The reply is about the guess: a guess that is less than the secret is too low.
function getHint(guess: number, secret: number): string {
  if (secret < guess) {
    return "Too low";
  }
  if (secret > guess) {
    return "Too high";
  }
  return "You got it!";
}
