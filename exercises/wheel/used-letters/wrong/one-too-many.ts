// expect: makeUsedLetters() should return 26 entries
// cause: Counting from 0 up to and including 26 makes 27 entries.
// when: $i = 0; $i <= 26
function makeUsedLetters(): boolean[] {
  const flags: boolean[] = [];
  for (let i = 0; i <= 26; i++) {
    flags.push(false);
  }
  return flags;
}
