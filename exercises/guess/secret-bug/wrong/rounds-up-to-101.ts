// expect: should
// cause: The secret can still be 101. Try your line on paper with 0.999 in place of Math.random().
function chooseSecretNumber(): number {
  return Math.ceil(Math.random() * 101);
}
