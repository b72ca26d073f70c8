import { Overdue } from "../base/watchdog.ts";
import { faultReport, type Report } from "../checks/report.ts";
import { answerFormOf } from "../exercises/answer.ts";
import type { Checker } from "../exercises/check.ts";
import { declarationsOf, functionNameOf, type LabPack, type Pack } from "../exercises/pack.ts";
import type { Review } from "../feedback/finding.ts";
import type { StyleFinding } from "../feedback/style/types.ts";
import type { TypeChecker } from "../feedback/typeChecker.ts";
import type { Skipped } from "./results.ts";

/** All that is found out about one file: its tests, types, warnings and style. */
export interface Evaluation extends Review {
  report: Report;
  style: StyleFinding[];
  unread?: true;
  skipped?: Skipped;
}

/** For a file whose types and style were not read. */
export function reportAlone(report: Report): Evaluation {
  return { report, typeErrors: [], warnings: [], style: [] };
}

/** For a file whose review passed a limit, or ended its worker. The result of its tests stands. */
export function unreviewed(report: Report): Evaluation {
  return { ...reportAlone(report), skipped: "types and style" };
}

/**
 * Why to give up on an exercise, if `trial`, a run of its checks on its own starter, is overdue. No student can cause
 * that. It is tried before any file, so that no student's file decides whether it is found.
 */
export function hangIn(trial: Promise<unknown>): Promise<string | undefined> {
  return trial.then(
    () => undefined,
    (error: unknown) =>
      error instanceof Overdue
        ? `${error.message} That was on the exercise's own starter, so the checks are at fault, and no file was checked.`
        : undefined,
  );
}

/** The pack as one of a lab's, so that a file which holds the others' functions too is marked on its own part. */
export function amongOthers(pack: Pack, labPacks: readonly Pack[]): LabPack {
  const names = labPacks.flatMap((other) => functionNameOf(other) ?? []);
  return { ...pack, otherFunctions: names.filter((name) => name !== functionNameOf(pack)) };
}

type Reviewer = Pick<TypeChecker, "review" | "style" | "exercisePart">;

/** The report, with the types and style that a lab marks. Plans and designs are marked by their tests alone. */
export function withReview(typeChecker: Reviewer, pack: LabPack, source: string, report: Report): Evaluation {
  if (answerFormOf(pack) || report.tests[0]?.problem?.kind === "size") return reportAlone(report);
  // Blanking part of a file that does not compile might hide the reason.
  const others = report.tests[0]?.problem?.kind === "syntax" ? [] : (pack.otherFunctions ?? []);
  const part = typeChecker.exercisePart(source, functionNameOf(pack), others);
  if (!part) return unreviewed(report);
  const standIns = part.removed
    .filter((name) => !pack.helpers.some((helper) => helper.name === name))
    .map((name) => `\ndeclare function ${name}(...values: any[]): any;`);
  const declarations = declarationsOf(pack.helpers) + standIns.join("");
  const { tooMuch, ...review } = typeChecker.review(part.source, declarations, pack.starter);
  if (tooMuch) return unreviewed(report);
  const style = typeChecker.style(part.source, declarations, pack);
  return { report, ...review, ...(style ? { style } : { style: [], skipped: "style" }) };
}

/** An `Evaluate` that does it all in this thread: tests, types, warnings and style. */
export function createEvaluator(
  check: Checker,
  typeChecker: Reviewer,
): (pack: LabPack, source: string) => Promise<Evaluation> {
  return async (pack, source) => {
    try {
      return withReview(typeChecker, pack, source, await check(pack, source));
    } catch (error) {
      return reportAlone(faultReport(pack.id, String(error)));
    }
  };
}
