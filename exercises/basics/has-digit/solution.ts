/** Returns whether some text has a digit in it. */
function hasDigit(text: string): boolean {
  for (const character of text) {
    if ("0123456789".includes(character)) {
      return true;
    }
  }
  return false;
}
