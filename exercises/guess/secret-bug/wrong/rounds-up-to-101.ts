// expect: chooseSecretNumber() should return a whole number from 1 to 100, but it returned 101
// cause: The secret can still be 101. Try your line on paper with 0.999 in place of Math.random().
function chooseSecretNumber(): number {
  return Math.ceil(Math.random() * 101);
}
