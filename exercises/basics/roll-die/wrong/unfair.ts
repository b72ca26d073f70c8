// expect: ?
// cause: Math.round gives the two ends half the chance of the others. Use Math.floor.
function rollDie(sides: number): number {
  return Math.round(Math.random() * (sides - 1)) + 1;
}
