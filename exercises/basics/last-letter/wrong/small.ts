// expect: lastLetter("dragon") should return "N", but it returned "n"
// cause: The letter is right, but it needs toUpperCase().
function lastLetter(word: string): string {
  return word[word.length - 1];
}
