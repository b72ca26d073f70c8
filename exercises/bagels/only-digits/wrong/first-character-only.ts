// expect: isOnlyDigits("12a") should return false, but it returned true
// cause: It returns true as soon as the first character is a digit. Return true only after the loop has seen them all.
const DIGITS = "0123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  if (text === "") {
    return false;
  }
  for (const character of text) {
    if (!DIGITS.includes(character)) {
      return false;
    }
    return true;
  }
  return true;
}
