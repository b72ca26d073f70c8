// expect: getHint(7, 7) should return "You got it!", but it returned "Too low"
// cause: The guess is compared with 42, but the secret can be any number. Use the secret that the function is given.
function getHint(guess: number, secret: number): string {
  if (guess < 42) {
    return "Too low";
  }
  if (guess > 42) {
    return "Too high";
  }
  return "You got it!";
}
