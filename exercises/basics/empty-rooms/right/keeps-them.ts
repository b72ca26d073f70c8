function countEmpty(finds: number[]): number {
  const empty: number[] = [];
  for (const coins of finds) {
    if (coins < 1) {
      empty.push(coins);
    }
  }
  return empty.length;
}
