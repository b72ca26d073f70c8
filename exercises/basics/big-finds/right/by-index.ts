const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins >= BIG) {
      big[big.length] = coins;
    }
  }
  return big;
}
