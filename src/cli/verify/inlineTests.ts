import { isCarried } from "../../core/exercises/inline/exercise.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { checksTypeChecker } from "../../node/authorTypes.ts";
import { withPool } from "../../node/pool/pool.ts";
import { flawOf } from "../../node/pool/soundChecks.ts";
import { findPack } from "../shared/catalogue.ts";
import { printResult } from "./printResult.ts";

/** Proves the private tests of inline exercises, on each lab's solution. Gives how many files there were. */
export async function verifyInlineTests(
  all: Catalogue,
  labs: readonly Lab[],
  only?: string,
): Promise<number> {
  const carrying = (id: string): Lab[] => labs.filter((lab) => isCarried(lab, id));
  const chosen = Object.entries(all.inlineTests ?? {})
    .filter(([id]) => only === undefined || `${id}/`.startsWith(`${only}/`))
    .filter(([id]) => !all.has(id) || carrying(id).length > 0);
  if (chosen.length === 0) return 0;
  const typeErrorsIn = checksTypeChecker(chosen.map(([, { origin }]) => origin.file));

  await withPool(chosen.length, async (submit) => {
    for (const [id, { origin }] of chosen) {
      const problems = typeErrorsIn(origin.file);
      const found = carrying(id);
      for (const lab of found) {
        const flaw = await flawOf(findPack(withInlinePacks(lab, all), id), submit);
        if (flaw !== undefined) problems.push(`${lab.id}: ${flaw}`);
      }
      const summary =
        found.length > 0
          ? `in ${found.map((lab) => lab.id).join(", ")}, with private tests`
          : "no lab in labs/ of your --exercises folder has it, so its private tests were not run";
      printResult(id, { summary, problems, isSkipped: found.length === 0 });
    }
  });
  return chosen.length;
}
