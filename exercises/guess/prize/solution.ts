/** Returns the prize for finishing a level. */
function getPrize(level: number): number {
  const growth = level * 3;
  return growth + 2;
}
