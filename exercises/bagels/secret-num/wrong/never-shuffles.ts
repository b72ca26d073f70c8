// expect: 0 as the second digit and 26 others never came up
// cause: The digits are never shuffled, so the secret is the same every time.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
