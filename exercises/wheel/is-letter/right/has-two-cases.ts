function isALetter(character: string): boolean {
  return character.toLowerCase() !== character.toUpperCase();
}
