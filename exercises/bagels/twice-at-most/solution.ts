const NUM_DIGITS = 4;
const LAST_DIGIT = 9;

/** Returns four random digits, none of them more than twice. */
function getDoubleSecret(): string {
  const digits: number[] = [];
  for (let digit = 0; digit <= LAST_DIGIT; digit++) {
    digits.push(digit);
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let index = 0; index < NUM_DIGITS; index++) {
    secretNum += String(digits[index]);
  }
  return secretNum;
}
