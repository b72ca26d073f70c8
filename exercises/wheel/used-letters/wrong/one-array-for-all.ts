// expect: should return a new array, but it returned the very one that the call before returned
const flags: boolean[] = new Array(26).fill(false);

function makeUsedLetters(): boolean[] {
  return flags;
}
