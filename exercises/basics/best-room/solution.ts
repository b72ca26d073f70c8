/** Returns the number of the first room that has the most coins. */
function bestRoom(finds: number[]): number {
  let best = 0;
  for (let index = 1; index < finds.length; index++) {
    if (finds[index] > finds[best]) {
      best = index;
    }
  }
  return best + 1;
}
