// expect: hasDigit("a1b") should return true, but it returned false
function hasDigit(text: string): boolean {
  let isFound = false;
  for (const character of text) {
    isFound = "0123456789".includes(character);
  }
  return isFound;
}
