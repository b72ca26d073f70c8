// expect: listDigits(6) should return [0, 1, 2, 3, 4, 5], but it returned [0, 1, 2, 0, 1, 2, 3, 4, 5]
// cause: The array is made outside the function, so every call adds to the same one. Make it inside.
const digits: number[] = [];

/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  for (let digit = 0; digit < count; digit++) {
    digits.push(digit);
  }
  return digits;
}
