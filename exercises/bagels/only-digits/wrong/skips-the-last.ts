// expect: isOnlyDigits("12a") should return false, but it returned true
// cause: The loop stops before the last character.
const DIGITS = "0123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  if (text === "") {
    return false;
  }
  for (const character of text.slice(0, -1)) {
    if (!DIGITS.includes(character)) {
      return false;
    }
  }
  return true;
}
