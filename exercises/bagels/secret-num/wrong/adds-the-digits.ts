// expect: getSecretNum(3) should return a string of 3 different digits, but it returned "15"
// cause: The digits are added up as numbers. Start from an empty string, so that + joins them.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = 0;
  for (let place = 0; place < numDigits; place++) {
    secretNum += digits[place];
  }
  return String(secretNum);
}
