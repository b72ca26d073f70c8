function getSecretNum(n: number): string {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  shuffle(digits);
  console.log("debug", digits);
  return digits.slice(-n).join("");
}
