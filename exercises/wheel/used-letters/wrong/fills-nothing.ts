// expect: makeUsedLetters() should return 26 flags
// cause: fill only fills places that exist, and [] has none. Give the array its length first.
function makeUsedLetters(): boolean[] {
  const flags: boolean[] = [];
  return flags.fill(false);
}
