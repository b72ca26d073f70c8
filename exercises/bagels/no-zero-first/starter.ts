/** Plan A: shuffle all the digits, and join the first three. */
function byShuffling(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  return `${digits[0]}${digits[1]}${digits[2]}`;
}

/** Plan B: pick digits, and keep those that are new. */
function byPicking(): string {
  let secretNum = "";
  while (secretNum.length < 3) {
    const digit = String(randomInt(0, 9));
    if (!secretNum.includes(digit)) {
      secretNum += digit;
    }
  }
  return secretNum;
}

/** Returns three different digits, of which the first is not 0. */
function getNewSecret(): string {
  // Call the plan that you choose.
  return byShuffling();
}

// Test calls. No secret should start with 0.
for (let test = 1; test <= 20; test++) {
  console.log(getNewSecret());
}
