// expect: rollDie(3) should return a whole number from 1 to 3, but it returned 6
// cause: The die always has six sides. Use the parameter.
// when: Math.random() * 6
function rollDie(sides: number): number {
  return Math.floor(Math.random() * 6) + 1;
}
