function getTotal(finds: number[]): number {
  let total = 0;
  for (const coins of finds) {
    total += coins;
  }
  return total;
}
