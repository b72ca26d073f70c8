// expect: rollDie(6) should return a whole number from 1 to 6, but it printed "1" and returned nothing
// cause: The answer is printed, but not returned. Only return hands it back to the code that called the function.
function rollDie(sides: number): number {
  console.log(Math.floor(Math.random() * sides) + 1);
}
