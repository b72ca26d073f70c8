// expect: makeUsedLetters() should return 26 flags
// cause: Counting from 0 up to and including 26 makes 27 flags.
// when: $i = 0; $i <= 26
function makeUsedLetters(): boolean[] {
  const flags: boolean[] = [];
  for (let i = 0; i <= 26; i++) {
    flags.push(false);
  }
  return flags;
}
