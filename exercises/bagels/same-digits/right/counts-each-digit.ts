function count(text: string, digit: string): number {
  let n = 0;
  for (const one of text) if (one === digit) n++;
  return n;
}
function hasSameDigits(a: string, b: string): boolean {
  for (const digit of "0123456789") {
    if (count(a, digit) !== count(b, digit)) return false;
  }
  return true;
}
