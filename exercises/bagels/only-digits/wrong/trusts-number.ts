// expect: isOnlyDigits("-12") should return false, but it returned true
// cause: Number also accepts signs, points and spaces. Look at the characters one at a time.
// when: Number.isNaN(Number())
// when: isNaN(Number())
// unless: while (_) {}
function isOnlyDigits(text: string): boolean {
  return text !== "" && !Number.isNaN(Number(text));
}
