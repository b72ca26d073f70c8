// expect: getNewSecret() should return a secret that does not start with 0
// cause: An if shuffles again only once, and the second shuffle can put 0 first too. Use a loop.
function getNewSecret(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  if (digits[0] === 0) {
    shuffle(digits);
  }
  return `${digits[0]}${digits[1]}${digits[2]}`;
}
