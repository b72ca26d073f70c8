// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 0
// cause: There are 100 numbers now, but they run from 0 to 99. Add 1 after rounding down.
// when: return Math.floor(Math.random() * 100)
function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 100);
}
