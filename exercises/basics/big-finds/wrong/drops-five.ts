// expect: bigFinds([6, 2, 5, 1]) should return [6, 5], but it returned [6]
// cause: 5 itself is big. Use >= to include it.
const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins > BIG) {
      big.push(coins);
    }
  }
  return big;
}
