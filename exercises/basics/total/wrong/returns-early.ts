// expect: getTotal([4, 1, 6]) should return 11, but it returned 4
// cause: A return inside the loop ends the function on the first turn. Return after the loop.
function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    return total + coins;
  }
  return total;
}
