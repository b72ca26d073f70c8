// expect: hasSameDigits("445", "455") should return false, but it returned true
function hasSameDigits(first: string, second: string): boolean {
  for (const digit of first) {
    if (!second.includes(digit)) {
      return false;
    }
  }
  return first.length === second.length;
}
