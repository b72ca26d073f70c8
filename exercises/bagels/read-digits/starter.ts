/** Asks until the answer is exactly numDigits digits, and returns it. */
function readDigits(numDigits: number): string {
  // 2.2.1 Read a guess.
  // Start with an answer that is sure to be refused.
  // While the answer is bad, ask for another.
  return "";
}

// Test call.
console.log("You typed", readDigits(3));
