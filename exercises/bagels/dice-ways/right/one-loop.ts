function countWays(sides: number, total: number): number {
  let count = 0;
  for (let first = 1; first <= sides; first++) {
    const needed = total - first;
    if (needed >= 1 && needed <= sides) count += 1;
  }
  return count;
}
