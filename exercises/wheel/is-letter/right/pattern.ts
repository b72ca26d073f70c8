function isALetter(character: string): boolean {
  return /^[a-z]$/i.test(character);
}
