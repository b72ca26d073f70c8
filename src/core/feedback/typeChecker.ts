import type TypeScript from "typescript";
import { type ExercisePart, exercisePart } from "./exercisePart.ts";
import type { Libs } from "./library.ts";
import { createProject, type OpenProgram } from "./project.ts";
import { reviewProgram, type TypeProblem, type TypeReview } from "./review.ts";
import { type Formatted, format } from "./style/format.ts";
import { reviewStyle } from "./style/review.ts";
import type { StyleContext, StyleFinding } from "./style/types.ts";

export interface TypeChecker {
  /** The problems in a program, from top to bottom. `declarations` declares the helpers that it may call. */
  review(source: string, declarations: string): TypeReview;
  /** Like `review`, without the warnings. */
  typeErrors(source: string, declarations: string): TypeProblem[];
  /** A marker's remarks on its style. Straight after `review`, it reuses that parse and check. */
  style(source: string, declarations: string, context: StyleContext): StyleFinding[];
  /** What belongs to one exercise, in a file that may hold the functions of `others` too. */
  exercisePart(source: string, functionName: string | undefined, others: readonly string[]): ExercisePart;
  format(source: string): Formatted;
  open: OpenProgram;
}

const TOO_DEEP: TypeProblem = {
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
  message: "This program is nested too deeply for its types to be checked.",
  code: 0,
};

export function createTypeChecker(ts: typeof TypeScript, libs: Libs): TypeChecker {
  let project = createProject(ts, libs);

  function guarded<Result>(work: () => Result, ifTooDeep: Result): Result {
    try {
      return work();
    } catch (error) {
      // A service that threw is left half updated, and must not see the next file.
      project = createProject(ts, libs);
      if (error instanceof RangeError) return ifTooDeep;
      throw error;
    }
  }

  function review(source: string, declarations: string): TypeReview {
    const work = (): TypeReview => reviewProgram(ts, project(source, declarations), source, declarations);
    return guarded(work, { typeErrors: [TOO_DEEP], warnings: [], unread: true });
  }

  return {
    review,
    typeErrors: (source, declarations) => review(source, declarations).typeErrors,
    style: (source, declarations, context) =>
      guarded(() => reviewStyle(ts, project(source, declarations), declarations, context), []),
    exercisePart: (source, functionName, others) =>
      guarded(() => exercisePart(ts, source, functionName, others), { source, removed: [] }),
    format: (source) => guarded(() => format(ts, project, source), { ok: false, line: 1 }),
    open: (source, declarations) => project(source, declarations),
  };
}
