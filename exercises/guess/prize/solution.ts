const BASE = 2;
const PER_LEVEL = 3;

/** Returns the prize for finishing a level. */
function getPrize(level: number): number {
  const growth = level * PER_LEVEL;
  return growth + BASE;
}
