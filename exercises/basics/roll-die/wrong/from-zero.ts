// expect: ?
// cause: The rolls start at 0. Add 1 after rounding down.
function rollDie(sides: number): number {
  return Math.floor(Math.random() * sides);
}
