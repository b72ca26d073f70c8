/** Says whether one character is a letter from A to Z, in either case. */
function isALetter(character: string): boolean {
  const upper = character.toUpperCase();
  return upper >= "A" && upper <= "Z";
}
