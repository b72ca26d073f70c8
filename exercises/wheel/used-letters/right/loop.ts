function makeUsedLetters(): boolean[] {
  const flags: boolean[] = [];
  for (let i = 0; i < 26; i++) {
    flags.push(false);
  }
  return flags;
}
