// expect: isALetter("Z") should return true
// cause: The last letter is left out. Use <= so that Z counts.
function isALetter(character: string): boolean {
  const upper = character.toUpperCase();
  return upper >= "A" && upper < "Z";
}
