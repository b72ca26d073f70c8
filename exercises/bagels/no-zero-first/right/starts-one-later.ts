function getNewSecret(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  if (digits[0] === 0) return `${digits[1]}${digits[2]}${digits[3]}`;
  return `${digits[0]}${digits[1]}${digits[2]}`;
}
