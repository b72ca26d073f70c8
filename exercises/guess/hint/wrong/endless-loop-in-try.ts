// expect: Line 6: This loop never seems to end
// cause: A loop never ends, because nothing inside it changes its condition. One guess needs one reply, so use if, not while.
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
