// expect: isOnlyDigits("5") should return true, but it returned false
// cause: It insists on three characters, but digits of any length should pass.
const DIGITS = "0123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  if (text.length !== 3) {
    return false;
  }
  for (const character of text) {
    if (!DIGITS.includes(character)) {
      return false;
    }
  }
  return true;
}
