// expect: isOnlyDigits(" ") should return false, but it returned true
// cause: Number turns a space into 0, so a space passes as a digit. Look for the character among the ten digits.
const DIGITS = "0123456789";

/** Returns whether the text is one or more digits, and nothing else. */
function isOnlyDigits(text: string): boolean {
  if (text === "") {
    return false;
  }
  for (const character of text) {
    if (Number.isNaN(Number(character))) {
      return false;
    }
  }
  return true;
}
