// expect: isALetter("?") should return false
// cause: Not being a digit does not make something a letter. Think of punctuation.
function isALetter(character: string): boolean {
  return !"0123456789 ".includes(character);
}
