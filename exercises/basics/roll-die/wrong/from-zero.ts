// expect: rollDie(6) should return a whole number from 1 to 6, but it returned 0
// cause: The rolls start at 0. Add 1 after rounding down.
// when: return Math.floor(Math.random() * _)
function rollDie(sides: number): number {
  return Math.floor(Math.random() * sides);
}
