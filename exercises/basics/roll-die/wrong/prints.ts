// expect: rollDie(6) should return a whole number from 1 to 6, but it printed "1" and returned nothing
function rollDie(sides: number): number {
  console.log(Math.floor(Math.random() * sides) + 1);
}
