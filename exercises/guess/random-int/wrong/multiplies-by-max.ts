// expect: should return 5, but it returned
// cause: The fraction is multiplied by the top of the range, which works only when the range starts at 1. Multiply by how many numbers the range holds.
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random() * max) + min;
}
