// expect: countLetter("banana", "a") should return 3, but it returned 0
// cause: A name in quotes is only text. Take the quotes off to use the parameter.
function countLetter(text: string, letter: string): number {
  let count = 0;
  for (const character of text) {
    if (character === "letter") {
      count = count + 1;
    }
  }
  return count;
}
