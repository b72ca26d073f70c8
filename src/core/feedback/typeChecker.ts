import type TypeScript from "typescript";
import { type ExercisePart, exercisePart } from "./exercisePart.ts";
import type { Libs } from "./library.ts";
import { metered, meterOf } from "./meter.ts";
import { createProject, type OpenProgram } from "./project.ts";
import { reviewProgram, type TypeProblem, type TypeReview } from "./review.ts";
import { type Formatted, format } from "./style/format.ts";
import { reviewStyle } from "./style/review.ts";
import type { StyleContext, StyleFinding } from "./style/types.ts";

/** Each of these counts its work. Those that may give undefined do so for a file that passes a limit. */
export interface TypeChecker {
  /** The problems in a program, from top to bottom. `declarations` declares the helpers that it may call. */
  review(source: string, declarations: string, starter?: string): TypeReview;
  /** Like `review`, without the warnings. */
  typeErrors(source: string, declarations: string): TypeProblem[];
  /** A marker's remarks on its style. Straight after `review`, it reuses that parse and check. */
  style(source: string, declarations: string, context: StyleContext): StyleFinding[] | undefined;
  /** What belongs to one exercise, in a file that may hold the functions of `others` too. */
  exercisePart(
    source: string,
    functionName: string | undefined,
    others: readonly string[],
  ): ExercisePart | undefined;
  format(source: string): Formatted | undefined;
  /** Any other work, such as an editor's question. */
  withinLimits<Result>(work: (open: OpenProgram, ts: typeof TypeScript) => Result): Result | undefined;
}

const TOO_MUCH: TypeProblem = {
  line: 1,
  column: 1,
  endLine: 1,
  endColumn: 1,
  message: "This program is too long, too complicated or nested too deeply for its types to be checked.",
  code: 0,
};

export function createTypeChecker(ts: typeof TypeScript, libs: Libs): TypeChecker {
  // Without a meter this throws here, where no file is blamed for it.
  meterOf(ts);
  let project: OpenProgram | undefined;

  function withinLimits<Result>(
    work: (open: OpenProgram, ts: typeof TypeScript) => Result,
  ): Result | undefined {
    project ??= createProject(ts, libs);
    const open = project;
    try {
      return metered(ts, () => work(open, ts));
    } catch {
      // A limit, or a file that TypeScript itself fails on. The service is left half updated, and must not see the next.
      project = undefined;
      return undefined;
    }
  }

  function review(source: string, declarations: string, starter?: string): TypeReview {
    const found = withinLimits((open) =>
      reviewProgram(ts, open(source, declarations, true), source, declarations, starter),
    );
    return found ?? { typeErrors: [TOO_MUCH], warnings: [], tooMuch: true };
  }

  return {
    review,
    typeErrors: (source, declarations) => review(source, declarations).typeErrors,
    style: (source, declarations, context) =>
      withinLimits((open) => reviewStyle(ts, open(source, declarations), declarations, context)),
    exercisePart: (source, functionName, others) =>
      withinLimits(() => exercisePart(ts, source, functionName, others)),
    format: (source) => withinLimits((open) => format(ts, open, source)),
    withinLimits,
  };
}
