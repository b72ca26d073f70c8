function getNewSecret(): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  while (digits[0] === 0) shuffle(digits);
  return `${digits[0]}${digits[1]}${digits[2]}`;
}
