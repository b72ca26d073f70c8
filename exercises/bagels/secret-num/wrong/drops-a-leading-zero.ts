// expect: getSecretNum(3) should return a string of 3 different digits, but it returned "13"
// cause: The secret is turned into a number on the way, which drops a 0 at the front. Keep it as a string.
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
    secretNum += String(digits[place]);
  }
  return String(Number(secretNum));
}
