import { randomNumbers } from "../sandbox/random.ts";
import type { Chance } from "../sandbox/types.ts";

/** Draws just inside 0 and 1. They print without an exponent, for programs that read a draw's digits. */
const NEAR_ENDS = [0.0000012345678901, 0.9999987654321099];
const MOST_STEERED_DRAWS = 4;
/** How many points the first draw visits alone: enough to reach each of a hundred outcomes. */
const PLAIN_SWEEP = 128;
const NEARBY = 0.08;

/** 1/2, 1/4, 3/4, 1/8, …: each new point falls in the widest gap left. */
function spread(index: number): number {
  return index === 0 ? 0 : ((index % 2) + spread(Math.floor(index / 2))) / 2;
}

/**
 * Chances that reach every outcome soon. The first few draws go to both ends, and after that the first draw
 * sweeps from 0 to 1. Later, several draws also sweep close together, for programs that add draws up.
 */
export function* steeredChances(): Generator<Chance, never> {
  let seed = 0;
  for (let count = 1; count <= MOST_STEERED_DRAWS; count++) {
    for (const end of NEAR_ENDS) yield { seed: ++seed, firstDraws: Array(count).fill(end) };
  }
  const jitter = randomNumbers({ seed: 0 });
  for (let index = 1; ; index++) {
    const draw = spread(index) + jitter() / 2 ** 20;
    yield { seed: ++seed, firstDraws: [draw] };
    if (index <= PLAIN_SWEEP) continue;
    const nearby = (): number => 1 - Math.abs(1 - Math.abs(draw + (jitter() - 0.5) * NEARBY));
    yield { seed: ++seed, firstDraws: Array.from({ length: MOST_STEERED_DRAWS }, nearby) };
  }
}
