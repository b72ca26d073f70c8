// expect: randomInt(1, 6) should return a whole number from 1 to 6, but it returned 0
// cause: There are the right amount of numbers, but they start at 0. Add the bottom of the range to move them up.
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random() * (max - min + 1));
}
