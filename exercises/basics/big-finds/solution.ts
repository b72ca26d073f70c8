const BIG = 5;

/** Returns the finds that are big, in order. */
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (coins >= BIG) {
      big.push(coins);
    }
  }
  return big;
}
