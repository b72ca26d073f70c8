const BIG = 5;
function bigFinds(finds: number[]): number[] {
  const big: number[] = [];
  for (const coins of finds) {
    if (!(coins < 5)) {
      big.push(coins);
    }
  }
  return big;
}
