function isAVowel(letter: string): boolean {
  switch (letter.toUpperCase()) {
    case "A":
    case "E":
    case "I":
    case "O":
    case "U":
      return true;
    default:
      return false;
  }
}
