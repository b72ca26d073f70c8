function hasRepeat(text: string): boolean {
  let seen = "";
  for (const digit of text) {
    if (seen.includes(digit)) return true;
    seen += digit;
  }
  return false;
}
