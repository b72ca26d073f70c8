// expect: hasDigit("ab3de") should return true, but it returned false
// cause: Each character replaces the answer so far, so only the last one decides.
function hasDigit(text: string): boolean {
  let found = false;
  for (const character of text) {
    found = "0123456789".includes(character);
  }
  return found;
}
