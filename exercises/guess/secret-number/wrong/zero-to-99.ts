// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 0
// cause: The range is one too low at both ends: 0 can come up, and 100 never does.
function chooseSecretNumber(): number {
  return randomInt(0, 99);
}
