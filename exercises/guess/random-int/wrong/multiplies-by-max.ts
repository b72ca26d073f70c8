// expect: randomInt(-9, -5) should return a whole number from -9 to -5, but it returned -10
// cause: The fraction is multiplied by the top of the range, which works only when the range starts at 1. Multiply by how many numbers the range holds.
function randomInt(min: number, max: number): number {
  return Math.floor(Math.random() * max) + min;
}
