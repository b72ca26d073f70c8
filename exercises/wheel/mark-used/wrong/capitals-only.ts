// expect: With no letter used, markUsed(usedLetters, "a") should set usedLetters[0], the flag for A, to true, but it set usedLetters[32] instead
// cause: A small letter gives the wrong index. Change its case first.
// when: _.charCodeAt() - 65
// unless: _.toUpperCase
// unless: _.toLowerCase
function markUsed(usedLetters: boolean[], letter: string): void {
  usedLetters[letter.charCodeAt(0) - 65] = true;
}
