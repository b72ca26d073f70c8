function markUsed(flags: boolean[], letter: string): boolean[] {
  flags[letterIndex(letter)] = true;
  return flags;
}
