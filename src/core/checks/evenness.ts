/** Pearson's chi-squared test of counts that should be equal. */

/** A fair program goes past six standard deviations about once in a billion tries. */
const DEVIATIONS = 6;
/** With this margin, stopping early misses under 1% of the biases that the full count would only just find. */
const DEVIATIONS_TO_STOP = 2.5;
/** The tries are made in this many batches, and from the fourth on the counts may end the test early. */
const LOOKS = 16;
const FIRST_LOOK = 4;

function statisticOf(counts: readonly number[]): number {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** The statistic that is `DEVIATIONS` out, by the Wilson–Hilferty approximation. */
function limitFor(freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance + DEVIATIONS * Math.sqrt(variance)) ** 3;
}

export function looksEven(counts: readonly number[]): boolean {
  return counts.length === 1 || statisticOf(counts) <= limitFor(counts.length - 1);
}

/**
 * Whether, with this share of the tries made, the counts are already too even to end up over the limit.
 * A bias adds to the statistic in proportion to the tries, and the statistic's root deviates by at most 1.
 */
function isSettled(counts: readonly number[], share: number): boolean {
  const freedom = counts.length - 1;
  const ifBarelyBiased = freedom - 1 + share * (limitFor(freedom) - freedom);
  return Math.sqrt(statisticOf(counts)) <= Math.sqrt(ifBarelyBiased) - DEVIATIONS_TO_STOP;
}

/** The seeds from 1 to `tries`, or fewer once the counts that they have led to are plainly even. */
export function* seedsUntilSettled(tries: number, counts: () => readonly number[]): Generator<number> {
  let seed = 1;
  for (let look = FIRST_LOOK; look <= LOOKS; look++) {
    for (; seed <= (tries * look) / LOOKS; seed++) yield seed;
    if (isSettled(counts(), look / LOOKS)) return;
  }
}
