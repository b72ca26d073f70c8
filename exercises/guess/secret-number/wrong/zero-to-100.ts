// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 0
// cause: The range starts at 0, but the lowest secret is 1.
function chooseSecretNumber(): number {
  return randomInt(0, 100);
}
