// expect: hasRepeat("4074") should return true, but it returned false
// cause: Each character is compared only with the next one. A repeat can be further away.
function hasRepeat(text: string): boolean {
  for (let index = 1; index < text.length; index++) {
    if (text[index - 1] === text[index]) {
      return true;
    }
  }
  return false;
}
