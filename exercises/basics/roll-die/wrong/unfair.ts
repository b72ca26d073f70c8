// expect: In 900 runs, 2 came up 424 times, but 1 came up 228 times
// cause: Math.round gives the two ends half the chance of the others. Use Math.floor.
// when: Math.round()
function rollDie(sides: number): number {
  return Math.round(Math.random() * (sides - 1)) + 1;
}
