/** Returns the first count digits, starting from 0. */
function listDigits(count: number): number[] {
  const digits: number[] = [];
  for (let digit = 0; digit < count; digit++) {
    digits[digit] = digit;
  }
  return digits;
}
