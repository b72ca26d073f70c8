/** Returns a random whole number from min to max, both included. */
function randomInt(min: number, max: number): number {
  const count = max - min + 1;
  return Math.floor(Math.random() * count) + min;
}
