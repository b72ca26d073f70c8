// expect: isOnlyDigits("a12") should return false, but it returned true
// cause: Each character overwrites the answer, so only the last one counts. Return false as soon as one is not a digit.
function isOnlyDigits(text: string): boolean {
  let ok = false;
  for (const character of text) {
    ok = "0123456789".includes(character);
  }
  return ok;
}
