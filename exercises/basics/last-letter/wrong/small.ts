// expect: lastLetter("dragon") should return "N", but it returned "n"
// cause: Nothing makes the letter a capital. Use toUpperCase().
// when: return _
// unless: _.toUpperCase
// unless: _.toLowerCase
function lastLetter(word: string): string {
  return word[word.length - 1];
}
