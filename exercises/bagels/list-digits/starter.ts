/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  // 2.1.1 List the digits.
  return [];
}

// Test calls.
console.log(listDigits(10));
console.log(listDigits(3));
