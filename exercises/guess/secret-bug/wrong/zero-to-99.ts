// expect: should
// cause: There are 100 numbers now, but they run from 0 to 99. Add 1 after rounding down.
function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 100);
}
