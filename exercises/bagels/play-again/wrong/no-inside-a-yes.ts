// expect: should return true
function playAgain(): boolean {
  const a = prompt("Again?");
  return /^y/i.test(a) && !/no/i.test(a);
}
