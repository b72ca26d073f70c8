// expect: isALetter("q") should return true
// cause: Small letters are outside the range A to Z. Change the case first.
function isALetter(character: string): boolean {
  return character >= "A" && character <= "Z";
}
