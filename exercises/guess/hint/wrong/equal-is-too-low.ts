// expect: getHint(42, 42) should return "You got it!", but it returned "Too low"
// cause: A right guess is caught by an earlier test. Less than or equal (<=) is also true when the two are equal, so use < there.
function getHint(guess: number, secret: number): string {
  if (guess <= secret) {
    return "Too low";
  }
  if (guess > secret) {
    return "Too high";
  }
  return "You got it!";
}
