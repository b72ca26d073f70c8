/** A test made of cases earns a part of its weight for those that are right. */
import { Failure } from "../failure.ts";

/** However rare the slip, a test that fails must cost something that a mark can show. */
const MOST_SHARE = 0.75;
const NEAR_MISS_SHARE = 0.5;

export interface Tally {
  /** The first failure, and the index of its case. */
  failure: Failure;
  index: number;
  share: number;
}

/** Undefined when every case is right. Cases that are left untried, as after an endless loop, earn nothing. */
export function tally<Case>(
  cases: readonly Case[],
  tryCase: (one: Case) => unknown,
  failFast: boolean,
): Tally | undefined {
  let first: Omit<Tally, "share"> | undefined;
  let right = 0;
  for (const [index, one] of cases.entries()) {
    try {
      tryCase(one);
      right++;
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      first ??= { failure, index };
      if (failure.isNear) right += NEAR_MISS_SHARE;
      if (failFast || (failure.final && !failure.isNear)) break;
    }
  }
  return first && { ...first, share: Math.min(right / cases.length, MOST_SHARE) };
}

/** The failure of a whole test, which still earns `share` of its weight. */
export function earning(failure: Failure, share: number): Failure {
  return share === 0 ? failure : new Failure(failure.message, { ...failure.evidence, share }, failure);
}
