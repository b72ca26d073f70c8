function isAVowel(letter: string): boolean {
  const c = letter.toLowerCase();
  if (c === "a" || c === "e" || c === "i" || c === "o" || c === "u") {
    return true;
  }
  return false;
}
