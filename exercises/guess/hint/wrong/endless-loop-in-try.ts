// expect: Line 8: This loop never ends
// cause: One guess needs one reply, so nothing has to repeat. Use if, and not a loop.
// when: while (_ < _) {}
// when: while (_ > _) {}
function getHint(guess: number, secret: number): string {
  let hint = "You got it!";
  try {
    while (guess < secret) {
      hint = "Too low";
    }
  } catch {
    hint = "Too low";
  }
  return guess > secret ? "Too high" : hint;
}
