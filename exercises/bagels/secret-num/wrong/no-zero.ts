// expect: 0 as the first digit and 2 others
// cause: The list of digits starts at 1, so 0 is never in a secret. Start at 0.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 1; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
