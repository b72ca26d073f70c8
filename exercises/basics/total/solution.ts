/** Returns the sum of all the finds. */
function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    total = total + coins;
  }
  return total;
}
