// expect: bigFinds([6, 6]) should return [6, 6], but it returned [6]
// cause: A repeated find is dropped, but each one should be kept.
const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins >= BIG && !big.includes(coins)) {
      big.push(coins);
    }
  }
  return big;
}
