// expect: listDigits(10) should return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], but it returned [1, 2, 3, 4, 5, 6, 7
// cause: The list starts at 1. The first digit is 0.
/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  const digits: number[] = [];
  for (let digit = 1; digit < count; digit++) {
    digits.push(digit);
  }
  return digits;
}
