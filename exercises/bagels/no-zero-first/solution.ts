const NUM_DIGITS = 3;
const LAST_DIGIT = 9;

/** Plan B: pick digits, and keep those that are allowed. */
function byPicking(): string {
  let secretNum = "";
  while (secretNum.length < NUM_DIGITS) {
    const digit = String(randomInt(0, LAST_DIGIT));
    const isZeroFirst = digit === "0" && secretNum === "";
    if (!secretNum.includes(digit) && !isZeroFirst) {
      secretNum += digit;
    }
  }
  return secretNum;
}

/** Returns three different digits, of which the first is not 0. */
function getNewSecret(): string {
  return byPicking();
}
