// expect: isALetter("A") should return true
// cause: The first letter is left out. Use >= so that A counts.
function isALetter(character: string): boolean {
  const upper = character.toUpperCase();
  return upper > "A" && upper <= "Z";
}
