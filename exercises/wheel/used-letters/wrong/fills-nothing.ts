// expect: makeUsedLetters() should return 26 entries
// cause: fill only fills places that exist, and [] has none. Give the array its length first.
function makeUsedLetters(): boolean[] {
  const flags: boolean[] = [];
  return flags.fill(false);
}
