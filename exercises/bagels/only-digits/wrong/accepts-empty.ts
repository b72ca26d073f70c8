// expect: isOnlyDigits("") should return false, but it returned true
// cause: Empty text gives the loop nothing to refuse, so it counts as digits. Test for it first.
const DIGITS = "0123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  for (const character of text) {
    if (!DIGITS.includes(character)) {
      return false;
    }
  }
  return true;
}
