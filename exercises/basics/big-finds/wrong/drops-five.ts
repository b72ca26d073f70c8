// expect: ?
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
