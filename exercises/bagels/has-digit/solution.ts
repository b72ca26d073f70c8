/** Returns whether at least one character of the text is a digit. */
function hasDigit(text: string): boolean {
  for (const character of text) {
    if ("0123456789".includes(character)) {
      return true;
    }
  }
  return false;
}
