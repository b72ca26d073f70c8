/** Returns how many of the rolls are 1, how many are 2, and so on up to 6. */
function countRolls(rolls: number[]): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const roll of rolls) {
    counts[roll - 1] = counts[roll - 1] + 1;
  }
  return counts;
}
