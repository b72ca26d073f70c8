// expect: ?
// cause: join makes a string. Return the array itself.
const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins >= BIG) {
      big.push(coins);
    }
  }
  return big.join(", ");
}
