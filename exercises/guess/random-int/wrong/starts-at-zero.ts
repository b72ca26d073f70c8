// expect: randomInt(1, 6) should return a whole number from 1 to 6, but it returned 0
// cause: The range has the right size, but it starts at 0. Add the bottom of the range to move it up.
// when: return Math.floor(Math.random() * _)
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random() * (max - min + 1));
}
