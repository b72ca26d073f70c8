/** Plan B: pick digits, and keep those that are allowed. */
function byPicking(): string {
  let secretNum = "";
  while (secretNum.length < 3) {
    const digit = String(randomInt(0, 9));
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
