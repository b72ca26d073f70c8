// expect: ?
// cause: This counts the items. Add each one to the total.
function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    total = total + 1;
  }
  return total;
}
