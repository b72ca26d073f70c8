const LETTER_COUNT = 26;

/** Makes one flag for each letter, with none used yet. */
function makeUsedLetters(): boolean[] {
  return new Array(LETTER_COUNT).fill(false);
}
