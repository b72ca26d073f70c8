/** The one recorder. It serves a solution that is being sealed, a teacher's cases, and a learner's run of those cases. */
import { converse, type RunOptions, typeAll } from "./dialogue.ts";
import { Failure } from "./failure.ts";
import type { Subject } from "./subject.ts";
import type { Turn } from "./turn.ts";

export interface RecordedRun {
  /** The opening, and a turn for each answer that was taken. The last holds a function's result. */
  turns: Turn[];
  /** Set when the program crashed, or asked too many or too few questions. A turn that crashed is left out. */
  stop?: Failure;
}

/** Types exactly these answers, and keeps what the program did. */
export function recordRun(subject: Subject, answers: readonly string[], options: RunOptions): RecordedRun {
  const turns: Turn[] = [];
  try {
    converse(subject, (opening) => typeAll(opening, answers, turns), options);
    return { turns };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { turns, stop: error };
  }
}
