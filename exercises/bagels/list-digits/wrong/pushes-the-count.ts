// expect: listDigits(10) should return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], but it returned [10, 10, 10, 10, 10
// cause: The same number is pushed every time. Push the loop's own variable.
/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  const digits: number[] = [];
  for (let digit = 0; digit < count; digit++) {
    digits.push(count);
  }
  return digits;
}
