function isALetter(character: string): boolean {
  return "abcdefghijklmnopqrstuvwxyz".includes(character.toLowerCase());
}
