// expect: but it returned 1.0
// cause: The secret still has its fraction, so no whole number can match it. Round it down with Math.floor.
function chooseSecretNumber(): number {
  return Math.random() * 99 + 1;
}
