// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 101
// cause: The range goes one too far, so 101 can come up. randomInt can give both of its ends: there is no need to add 1.
function chooseSecretNumber(): number {
  return randomInt(1, 101);
}
