// expect: but it returned [Function: toUpperCase]. That is a function which was not called
// cause: toUpperCase is named, but not called. Write () after it.
// when: _.toUpperCase
// unless: _.toUpperCase()
function lastLetter(word: string): string {
  return word[word.length - 1].toUpperCase;
}
