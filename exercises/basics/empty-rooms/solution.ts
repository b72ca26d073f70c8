/** Returns how many rooms have no coins. */
function countEmpty(finds: number[]): number {
  let count = 0;
  for (const coins of finds) {
    if (coins === 0) {
      count++;
    }
  }
  return count;
}
