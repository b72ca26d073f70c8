// expect: rollDie(6) should return a whole number from 1 to 6, but it returned 1.0000074074073406
// cause: The roll has decimals. Round it down with Math.floor.
// when: return Math.random() * _ + 1
function rollDie(sides: number): number {
  return (Math.random() * sides) + 1;
}
