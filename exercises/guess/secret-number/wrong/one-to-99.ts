// expect: 100 never came up
// cause: The range stops one short, so 100 never comes up.
function chooseSecretNumber(): number {
  return randomInt(1, 99);
}
