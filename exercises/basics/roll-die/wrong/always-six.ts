// expect: ?
// cause: The die always has six sides. Use the parameter.
function rollDie(sides: number): number {
  return Math.floor(Math.random() * 6) + 1;
}
