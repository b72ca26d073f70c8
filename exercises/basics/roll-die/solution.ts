/** Returns a random whole number from 1 to sides. */
function rollDie(sides: number): number {
  return Math.floor(Math.random() * sides) + 1;
}
