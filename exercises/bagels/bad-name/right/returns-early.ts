function isBadName(text: string): boolean {
  if (text.length <= 1) return true;
  if (text.length >= 9) return true;
  for (const character of text) {
    if (character === " ") return true;
  }
  return false;
}
