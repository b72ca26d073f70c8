// expect: 11, 13, 17 and
// cause: Multiplying two small random numbers leaves gaps: 11 and 13 can never come up. Draw one number from the whole range.
function chooseSecretNumber(): number {
  return randomInt(1, 10) * randomInt(1, 10);
}
