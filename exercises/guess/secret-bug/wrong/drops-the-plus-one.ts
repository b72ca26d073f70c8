// expect: should
// cause: 101 has gone, but now 0 can come up. The range holds 101 numbers, and it should hold 100.
function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 101);
}
