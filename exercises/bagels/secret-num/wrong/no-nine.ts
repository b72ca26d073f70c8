// expect: 9 as the first digit and 2 others
// cause: The list of digits stops at 8. The loop must reach 9.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit < 9; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
