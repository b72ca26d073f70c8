/** Returns "Right", "Close" or "Far". */
function getCloseness(guess: number, secret: number): string {
  const distance = guess - secret;
  if (distance <= 5) {
    return "Close";
  }
  if (distance === 0) {
    return "Right";
  }
  return "Far";
}

console.log(getCloseness(45, 42), "should be Close");
console.log(getCloseness(90, 42), "should be Far");
