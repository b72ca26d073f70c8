// expect: should return a new array, but it returned the very one that the call before returned
// cause: The array is made once, outside the function, so every game shares its flags. Make it inside.
const flags: boolean[] = new Array(26).fill(false);

function makeUsedLetters(): boolean[] {
  return flags;
}
