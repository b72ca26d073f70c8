/** Returns four random digits, none of them more than twice. */
function getDoubleSecret(): string {
  const digits: number[] = [];
  for (let digit = 0; digit <= 9; digit++) {
    digits.push(digit);
    digits.push(digit);
  }
  shuffle(digits);

  let secretNum = "";
  for (let index = 0; index < 4; index++) {
    secretNum += String(digits[index]);
  }
  return secretNum;
}
