// expect: getSecretNum(3) stopped with an error
// cause: shuffle changes the array and returns nothing, so storing its result loses the array. Call it on a line of its own.
const DIGIT_COUNT = 10;

/** Returns a random string of numDigits different digits. */
function getSecretNum(numDigits: number): string {
  let digits: number[] = [];
  for (let digit = 0; digit < DIGIT_COUNT; digit++) {
    digits.push(digit);
  }
  digits = shuffle(digits);

  let secretNum = "";
  for (let place = 0; place < numDigits; place++) {
    secretNum += String(digits[place]);
  }
  return secretNum;
}
