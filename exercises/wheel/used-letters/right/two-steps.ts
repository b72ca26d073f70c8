function makeUsedLetters(): boolean[] {
  const flags = Array<boolean>(26);
  flags.fill(false);
  console.log(flags);
  return flags;
}
