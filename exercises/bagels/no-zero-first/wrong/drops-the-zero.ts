// expect: getNewSecret() should return a string of 3 digits
// cause: A 0 at the front is only dropped, and that leaves two digits.
function getNewSecret(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  return String(Number(`${digits[0]}${digits[1]}${digits[2]}`));
}
