// expect: bigFinds([6, 2, 5, 1]) should return [6, 5], but it returned [2, 1]
// cause: The comparison points the wrong way, so the small finds are kept.
const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins < BIG) {
      big.push(coins);
    }
  }
  return big;
}
