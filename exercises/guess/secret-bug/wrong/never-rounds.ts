// expect: but it returned 1.0
// cause: The secret still has its fraction, so no whole number can match it. Round it down with Math.floor.
// when: Math.random()
// unless: Math.floor
// unless: Math.round
// unless: Math.ceil
// unless: Math.trunc
// unless: parseInt
// unless: _ | _
function chooseSecretNumber(): number {
  return Math.random() * 99 + 1;
}
