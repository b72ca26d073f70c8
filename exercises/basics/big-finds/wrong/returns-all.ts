// expect: bigFinds([6, 2, 5, 1]) should return [6, 5], but it returned [6, 2, 5, 1]
// cause: The array that was given is returned. Return the new one.
const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins >= BIG) {
      big.push(coins);
    }
  }
  return finds;
}
