// expect: getTotal([4, 1, 6]) should return 11, but it returned 6
// cause: Each number replaces the total. Add it to what the total already holds.
function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    total = coins;
  }
  return total;
}
