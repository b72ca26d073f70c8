import { faultReport, type Report } from "../checks/report.ts";
import type { Review } from "../feedback/finding.ts";
import type { StyleFinding } from "../feedback/style/types.ts";
import type { TypeChecker } from "../feedback/typeChecker.ts";
import type { Checker } from "../packs/check.ts";
import { declarationsOf, type Pack } from "../packs/pack.ts";

/** `Findings`, with the warnings and positions that a saved result leaves out. */
export interface Evaluation extends Review {
  report: Report;
  style: StyleFinding[];
}

/** For a file whose types and style were not read. */
export function reportAlone(report: Report): Evaluation {
  return { report, typeErrors: [], warnings: [], style: [] };
}

/** The `Evaluate` that every worker runs, in the command and in the browser: tests, types, warnings and style. */
export function createEvaluator(
  check: Checker,
  typeChecker: Pick<TypeChecker, "review" | "style">,
): (pack: Pack, source: string) => Promise<Evaluation> {
  return async (pack, source) => {
    try {
      const report = await check(pack, source);
      if (report.tests[0]?.problem?.kind === "size") return reportAlone(report);
      const declarations = declarationsOf(pack.helpers);
      return {
        report,
        ...typeChecker.review(source, declarations),
        style: typeChecker.style(source, declarations, pack),
      };
    } catch (error) {
      return reportAlone(faultReport(pack.id, String(error)));
    }
  };
}
