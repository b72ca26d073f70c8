/** The work that the pool does in other threads, where it can be ended if it never finishes. */

import type { TypeChecker } from "../feedback/typeChecker.ts";
import { createEvaluator, type Evaluation, reportAlone } from "../labs/evaluate.ts";
import { loadTools } from "../node/tools.ts";
import { loadTypeChecker } from "../node/typeChecker.ts";
import type { Pack } from "../packs/pack.ts";

export interface Job {
  pack: Pack;
  source: string;
  /** Also check the types and the style. */
  review: boolean;
}

export type Findings = Evaluation;
export type Submit = (job: Job) => Promise<Findings>;

let typeChecker: Promise<TypeChecker> | undefined;

export default async function work({ pack, source, review }: Job): Promise<Findings> {
  if (!review) return reportAlone(await (await loadTools()).check(pack, source));
  typeChecker ??= loadTypeChecker();
  const [{ check }, types] = await Promise.all([loadTools(), typeChecker]);
  return createEvaluator(check, types)(pack, source);
}
