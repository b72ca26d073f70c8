// expect: Only the capital letters differ
// cause: The words are right, but a returned string must match exactly. Start each reply with a capital letter.
function getHint(guess: number, secret: number): string {
  if (guess < secret) {
    return "too low";
  }
  if (guess > secret) {
    return "too high";
  }
  return "You got it!";
}
