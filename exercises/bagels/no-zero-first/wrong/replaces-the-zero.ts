// expect: getNewSecret() should return three different digits
// cause: The digit that replaces the 0 may be in the secret already.
function getNewSecret(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  if (digits[0] === 0) {
    digits[0] = randomInt(1, 9);
  }
  return `${digits[0]}${digits[1]}${digits[2]}`;
}
