// expect: getHint(9, 10) should return "Too low", but it returned "Too high"
// cause: The numbers are compared as text, where "9" comes after "10". Compare them as numbers.
function getHint(guess: number, secret: number): string {
  if (String(guess) < String(secret)) {
    return "Too low";
  }
  if (String(guess) > String(secret)) {
    return "Too high";
  }
  return "You got it!";
}
