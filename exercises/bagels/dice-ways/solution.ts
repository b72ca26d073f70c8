/** Returns in how many ways two dice can add up to the total. */
function countWays(sides: number, total: number): number {
  let ways = 0;
  for (let red = 1; red <= sides; red++) {
    for (let blue = 1; blue <= sides; blue++) {
      if (red + blue === total) {
        ways++;
      }
    }
  }
  return ways;
}
