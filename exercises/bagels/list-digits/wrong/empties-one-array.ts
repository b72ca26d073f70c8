// expect: should return a new array
const digits: number[] = [];

function listDigits(count: number): number[] {
  digits.length = 0;
  for (let digit = 0; digit < count; digit++) {
    digits.push(digit);
  }
  return digits;
}
