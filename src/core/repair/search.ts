/** Tries edits of a program, the likeliest first, until some make it pass or the budget is spent. */
import { quickHash } from "../base/hash.ts";
import type { Replay } from "../checks/report.ts";
import { applied } from "../sandbox/changes.ts";
import { type MeteredSession, Spent } from "./budget.ts";
import type { Code } from "./code.ts";
import type { Edit } from "./edit.ts";
import { coverage, type Effect, effectOf, type Ran, replayed } from "./failingRun.ts";

/** How the search runs and judges a program. Both throw `Spent` once the budget is gone. */
export interface Trials {
  /** Gives undefined for text that does not compile. Only a `patient` session allows a run its usual fuel. */
  open(text: string, patient?: boolean): MeteredSession | undefined;
  passes(session: MeteredSession): boolean;
}

/** What an edit's weight is multiplied by, for when its line ran and for what it does to the failing run. */
const RAN: Record<Ran, number> = { "last turn": 1, earlier: 0.7, never: 0 };
const EFFECT: Record<Effect, number> = { "last turn": 1, earlier: 0.5, none: 0.02, stops: 0 };
/** For an edit whose run was cut short. Nearly all of those are endless. */
const SLOW = 0.002;
/** A second repair is kept only if it is nearly as likely as the first. The rest pass by luck. */
const RIVAL = 0.8;

interface Candidate {
  edit: Edit;
  odds: number;
  stage: "new" | "replayed" | "slow";
}

/** The repairs that were found, the likeliest first. No two start on the same line. */
export function search(
  code: Code,
  edits: readonly Edit[],
  replay: Replay | undefined,
  trials: Trials,
): Edit[] {
  const found: Candidate[] = [];
  try {
    for (const repair of repairs(code, edits, replay, trials, found)) found.push(repair);
  } catch (error) {
    if (!(error instanceof Spent)) throw error;
  }
  return found.map(({ edit }) => edit);
}

function* repairs(
  code: Code,
  edits: readonly Edit[],
  replay: Replay | undefined,
  trials: Trials,
  found: readonly Candidate[],
): Iterable<Candidate> {
  const original = replay && trials.open(code.text);
  const failing = original && replayed(original, replay);
  const ranAt = replay ? coverage(code, replay, trials.open) : (): Ran => "last turn";
  // The next to try is at the end.
  const queue = edits
    .map((edit): Candidate => {
      const ran = Math.max(...edit.changes.map((change) => RAN[ranAt(change)]));
      return { edit, odds: edit.weight * ran, stage: "new" };
    })
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds)
    .reverse();
  function putOff({ edit, odds }: Candidate, share: number, stage: Candidate["stage"]): void {
    const lower = odds * share;
    if (lower > 0)
      queue.splice(queue.findLastIndex((other) => other.odds < lower) + 1, 0, { edit, odds: lower, stage });
  }
  const lineOf = ({ edit }: Candidate): number | undefined => edit.at[0]?.loc?.start.line;
  const tried = new Set([quickHash(code.text)]);

  for (let next = queue.pop(); next && next.odds >= (found[0]?.odds ?? 0) * RIVAL; next = queue.pop()) {
    const text = applied(code.text, next.edit.changes);
    if (text === undefined || found.map(lineOf).includes(lineOf(next))) continue;
    if (next.stage === "new" && tried.size === tried.add(quickHash(text)).size) continue;
    const session = trials.open(text, next.stage === "slow");
    if (!session) continue;
    const effect =
      failing && next.stage === "new" ? effectOf(failing, replayed(session, replay)) : "last turn";
    if (effect === "last turn" && trials.passes(session)) yield next;
    else if (session.wasCutShort) putOff(next, SLOW, "slow");
    else if (effect !== "last turn") putOff(next, EFFECT[effect], "replayed");
  }
}
