// expect: getSecretNum(1) should return a string of 1 different digit, but it returned "365"
// cause: The secret always has three digits. Use the number that the function is given.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < 3; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
