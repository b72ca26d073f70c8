function hasSameDigits(first: string, second: string): boolean {
  let left = second;
  for (const digit of first) {
    if (!left.includes(digit)) return false;
    left = left.replace(digit, "");
  }
  return left === "";
}
