/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  // 2.1.1 List the digits 0 to 9.

  // 2.1.2 Shuffle them.

  // 2.1.3 Join the first few into a string.
  return "";
}

// Test calls.
console.log(getSecretNum(3), getSecretNum(3), getSecretNum(10));
