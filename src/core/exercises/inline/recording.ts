/** What `recordCases` and `runCase` take and give. */
import type { Case, CaseTurn } from "../../checks/cases/case.ts";
import type { Compiled, Program } from "../../sandbox/types.ts";

export interface CaseRequest {
  program: Program;
  functionName?: string;
  case: Case;
}

export interface CaseRun extends Pick<Case, "returns" | "argsAfter" | "throws"> {
  turns: Omit<RecordedTurn, "suggested">[];
  problem?: RecordingProblem;
}

/** In a page, the engine's client, whose worker does both. */
export interface RecordingEngine {
  compile(source: string): Promise<Compiled>;
  runCase(request: CaseRequest): Promise<CaseRun> | CaseRun;
}

export interface RecordingProblem {
  kind:
    | "syntax"
    | "missing"
    | "clock"
    | "args"
    | "stopped"
    | "more-answers"
    | "fewer-answers"
    | "chance"
    | "value";
  /** For the teacher, in whole sentences. */
  message: string;
  /** In the solution. */
  line?: number;
}

export interface RecordedTurn {
  answer?: string;
  /** All that appeared, with the question. Keep it in the case's turn, beside `says`. */
  shown: string;
  /** What `console.log` printed, fit for a turn's `lines`. */
  lines: string[];
  /** What probably matters: phrases, exact lines for a drawing or a list, or nothing. */
  suggested: Pick<CaseTurn, "says" | "lines">;
}

export interface RecordedCase {
  /** The opening, and a turn for each answer that was taken. */
  turns: RecordedTurn[];
  /**
   * The case with `returns`, `argsAfter`, `throws` and each turn's `shown` and `lines` brought up to date. A turn keeps its
   * `says`, even an empty one. One with neither `says` nor `lines` takes the suggestion. With a problem, it is as given.
   */
  case: Case;
  problem?: RecordingProblem;
}

export interface Recorded {
  /** With the solution as a whole. There are then no cases. */
  problem?: RecordingProblem;
  /** One for each case, in order. */
  cases: RecordedCase[];
}
