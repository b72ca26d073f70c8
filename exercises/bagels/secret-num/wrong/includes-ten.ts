// expect: getSecretNum(3) should return a string of 3 different digits, but it returned "1031"
// cause: The list goes up to 10, which is two digits. Stop at 9.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  const digits: number[] = [];
  for (let digit = 0; digit <= DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
