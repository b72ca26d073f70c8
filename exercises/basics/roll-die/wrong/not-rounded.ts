// expect: ?
// cause: The roll has decimals. Round it down with Math.floor.
function rollDie(sides: number): number {
  return (Math.random() * sides) + 1;
}
