// expect: should
// cause: The range starts at 0, but the lowest secret is 1.
function chooseSecretNumber(): number {
  return randomInt(0, 100);
}
