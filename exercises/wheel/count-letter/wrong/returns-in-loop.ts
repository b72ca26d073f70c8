// expect: countLetter("HOT AIR BALLOON", "O") should return 3
// cause: The return is inside the loop, so only one character is looked at.
function countLetter(phrase: string, letter: string): number {
  let count = 0;
  for (const character of phrase) {
    if (character === letter) {
      count += 1;
    }
    return count;
  }
  return count;
}
