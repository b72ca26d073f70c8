// expect: listDigits(3) should return [0, 1, 2], but it returned [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]
// cause: The list always has ten digits. Use the number that the function is given.
/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  const digits: number[] = [];
  for (let digit = 0; digit < 10; digit++) {
    digits.push(digit);
  }
  return digits;
}
