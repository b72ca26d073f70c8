// expect: reached its end without a return
// cause: Nothing is returned when the guess is right. The function needs a third way out.
function getHint(guess: number, secret: number): string {
  if (guess < secret) {
    return "Too low";
  }
  if (guess > secret) {
    return "Too high";
  }
}
