// expect: but it returned 1.0
// cause: The result still has its fraction. Round it down with Math.floor.
function randomInt(min: number, max: number): number {
  return Math.random() * (max - min + 1) + min;
}
