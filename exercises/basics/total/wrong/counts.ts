// expect: getTotal([4, 1, 6]) should return 11, but it returned 3
// cause: This counts the items. Add each one to the total.
function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    total = total + 1;
  }
  return total;
}
