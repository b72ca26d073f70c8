import { sample, shuffledSubarray } from "fast-check";
import { expect, test } from "vitest";
import { mutantsOf } from "../../../scripts/mutation/mutants.ts";
import { hasCode } from "../../../src/core/repair/place.ts";
import { strip } from "../../../src/core/sandbox/strip/strip.ts";
import { openExerciseFolder } from "../../../src/node/exerciseFiles.ts";
import { EXERCISES_DIR } from "../../../src/node/paths.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { codePacks } from "../../support/programs.ts";

const RUNS = Number(process.env.RUNS ?? 50);

test("four in five one-operator slips are shown on their own line", async () => {
  const { check, esbuild, locator } = await loadTools();
  const [folder, locate] = await Promise.all([openExerciseFolder(EXERCISES_DIR, esbuild), locator()]);
  const slips = [];
  for (const pack of (await codePacks()).filter(hasCode)) {
    const programs = [pack.solution, ...(await folder.samples(pack.id)).right];
    for (const { source } of programs.filter((program) => strip(program.source)))
      slips.push(...mutantsOf(source, pack.task).flatMap((slip) => (slip.isLoss ? [] : { ...slip, pack })));
  }
  const [shuffled] = sample(shuffledSubarray(slips, { minLength: slips.length }), { seed: 1, numRuns: 1 });

  const counts = { tried: 0, shown: 0, withAnother: 0, onlyOthers: 0 };
  for (const { pack, source, line } of shuffled) {
    if (counts.tried === RUNS) break;
    // Some slips break no rule.
    if ((await check(pack, source)).verdict !== "fail") continue;
    const lines = (await locate(pack, source)).map((place) => place.line);
    counts.tried++;
    if (lines.includes(line)) counts.shown++;
    if (lines.some((other) => other !== line)) counts[lines.includes(line) ? "withAnother" : "onlyOthers"]++;
  }
  console.log(`Of ${slips.length} slips:`, counts);
  expect(counts.shown).toBeGreaterThanOrEqual(0.8 * RUNS);
  expect(counts.onlyOthers).toBeLessThanOrEqual(0.1 * RUNS);
});
