// expect: listDigits(10) should return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], but it returned [0, 1, 2, 3, 4, 5, 6
// cause: The loop goes round once too often. When you count from 0, use <, and not <=.
/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  const digits: number[] = [];
  for (let digit = 0; digit <= count; digit++) {
    digits.push(digit);
  }
  return digits;
}
