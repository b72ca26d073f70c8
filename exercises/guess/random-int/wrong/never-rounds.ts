// expect: but it returned 1.0
// cause: The result still has its fraction. Round it down with Math.floor.
// when: Math.random()
// unless: Math.floor
// unless: Math.round
// unless: Math.ceil
// unless: Math.trunc
// unless: parseInt
// unless: _ | _
function randomInt(min: number, max: number): number {
  return Math.random() * (max - min + 1) + min;
}
