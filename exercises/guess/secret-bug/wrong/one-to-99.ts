// expect: 100 never came up
// cause: The range is now one number short, so 100 never comes up. What you multiply by is how many secrets there can be.
// when: Math.random() * 99
function chooseSecretNumber(): number {
  return Math.floor(Math.random() * 99) + 1;
}
