/** The work that the pool does in other threads, where it can be ended if it never finishes. */

import type { Report } from "../checks/report.ts";
import type { Review } from "../feedback/finding.ts";
import type { StyleFinding } from "../feedback/style/types.ts";
import type { TypeChecker } from "../feedback/typeChecker.ts";
import { loadTools } from "../node/tools.ts";
import { loadTypeChecker } from "../node/typeChecker.ts";
import { declarationsOf, type Pack } from "../packs/pack.ts";

export interface Job {
  pack: Pack;
  source: string;
  /** Also check the types and the style. */
  review: boolean;
}

export interface Findings extends Review {
  report: Report;
  style: StyleFinding[];
}

let typeChecker: Promise<TypeChecker> | undefined;

export default async function work({ pack, source, review }: Job): Promise<Findings> {
  const report = await (await loadTools()).check(pack, source);
  const tooLarge = report.tests[0]?.problem?.kind === "size";
  if (!review || tooLarge) return { report, typeErrors: [], warnings: [], style: [] };
  typeChecker ??= loadTypeChecker();
  const checker = await typeChecker;
  const declarations = declarationsOf(pack.helpers);
  return {
    report,
    ...checker.review(source, declarations),
    style: checker.style(source, declarations, pack),
  };
}
