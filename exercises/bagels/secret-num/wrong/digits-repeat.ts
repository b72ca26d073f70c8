// expect: getSecretNum(3) should return a string of 3 different digits, but it returned "766"
// cause: Each digit is picked by itself, so the same one can come up twice. Take the first few of the shuffled digits.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[randomInt(0, 9)]);
  }
  return secretNum;
}
