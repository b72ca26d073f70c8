// expect: bigFinds([6, 2, 5, 1]) should return [6, 5], but it returned [6, 5, 6, 5]
const big: number[] = [];

function bigFinds(finds: number[]): number[] {
  for (const coins of finds) {
    if (coins >= 5) {
      big.push(coins);
    }
  }
  return big;
}

console.log(bigFinds([6, 2, 5, 1]));
