/** Returns the reply to a guess: too low, too high or right. */
function getHint(guess: number, secret: number): string {
  // 2.4 Say high or low.
  return "";
}

// Test calls: what should each one print?
console.log(getHint(30, 42));
console.log(getHint(50, 42));
