// expect: getHint(30, 42) should return "Too low", but it returned "You got it!"
// cause: One equals sign stores a value, so the test changes the guess and is true every time. Compare with ===.
// when: if (_ = _) {}
function getHint(guess: number, secret: number): string {
  if (guess = secret) {
    return "You got it!";
  }
  return guess < secret ? "Too low" : "Too high";
}
