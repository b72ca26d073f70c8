// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 0
// cause: 101 has gone, but now 0 can come up. The range holds 101 numbers, and it should hold 100.
// when: return Math.floor(Math.random() * 101)
function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 101);
}
