// expect: isOnlyDigits("007") should return true, but it returned false
// cause: The list of digits has no 0 in it.
const DIGITS = "123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  if (text === "") {
    return false;
  }
  for (const character of text) {
    if (!DIGITS.includes(character)) {
      return false;
    }
  }
  return true;
}
