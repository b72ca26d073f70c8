// expect: ?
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
