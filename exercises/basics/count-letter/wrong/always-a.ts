// expect: countLetter("dragon doors", "d") should return 2, but it returned 1
// cause: It always looks for the same letter. Use the parameter.
function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character of text) {
    if (character === "a") {
      count = count + 1;
    }
  }
  return count;
}
