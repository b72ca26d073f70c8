// expect: lastLetter("dragon") should return "N", but it returned [Function: toUpperCase]
// cause: toUpperCase is named, but not called. Write () after it.
// when: _.toUpperCase
// unless: _.toUpperCase()
function lastLetter(word: string): string {
  return word[word.length - 1].toUpperCase;
}
