import { faultReport, type Report } from "../checks/report.ts";
import type { Checker } from "../exercises/check.ts";
import { declarationsOf, functionNameOf, type LabPack, type Pack } from "../exercises/pack.ts";
import type { Review } from "../feedback/finding.ts";
import type { StyleFinding } from "../feedback/style/types.ts";
import type { TypeChecker } from "../feedback/typeChecker.ts";

/** All that is found out about one file: its tests, types, warnings and style. */
export interface Evaluation extends Review {
  report: Report;
  style: StyleFinding[];
  unread?: true;
}

/** For a file whose types and style were not read. */
export function reportAlone(report: Report): Evaluation {
  return { report, typeErrors: [], warnings: [], style: [] };
}

/** The pack as one of a lab's, so that a file which holds the others' functions too is marked on its own part. */
export function amongOthers(pack: Pack, labPacks: readonly Pack[]): LabPack {
  const names = labPacks.flatMap((other) => functionNameOf(other) ?? []);
  return { ...pack, otherFunctions: names.filter((name) => name !== functionNameOf(pack)) };
}

type Reviewer = Pick<TypeChecker, "review" | "style" | "exercisePart">;

/** The report, with the types and style that a lab marks. */
export function withReview(typeChecker: Reviewer, pack: LabPack, source: string, report: Report): Evaluation {
  if (report.tests[0]?.problem?.kind === "size") return reportAlone(report);
  // Blanking part of a file that does not compile might hide the reason.
  const others = report.tests[0]?.problem?.kind === "syntax" ? [] : (pack.otherFunctions ?? []);
  const part = typeChecker.exercisePart(source, functionNameOf(pack), others);
  const standIns = part.removed
    .filter((name) => !pack.helpers.some((helper) => helper.name === name))
    .map((name) => `\ndeclare function ${name}(...values: any[]): any;`);
  const declarations = declarationsOf(pack.helpers) + standIns.join("");
  return {
    report,
    ...typeChecker.review(part.source, declarations),
    style: typeChecker.style(part.source, declarations, pack),
  };
}

/** The `Evaluate` that every worker runs, in the command and in the browser: tests, types, warnings and style. */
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
