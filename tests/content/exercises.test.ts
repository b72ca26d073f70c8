import { expect, test } from "vitest";
import { NOTHING_ADDED } from "../../src/core/checks/score/unearned.ts";
import { outdatedIn, shortagesIn, verify } from "../../src/core/exercises/verify.ts";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../src/node/paths.ts";
import { loadTools } from "../../src/node/tools.ts";
import { withReportCache } from "../support/reportCache.ts";

const [packs, tools] = await Promise.all([loadPacks(), loadTools()]);
const check = withReportCache(tools.check);
const folder = await openExerciseFolder(EXERCISES_DIR, tools.esbuild);

test.each(folder.ids)("%s passes its right programs and fails its wrong ones", async (id) => {
  const pack = packs.get(id);
  const samples = await folder.samples(id);
  const problems = await verify(pack, samples, (source) => check(pack, source));
  const outdated = await outdatedIn(samples, (source) => check(pack, source));
  expect([...problems, ...outdated, ...shortagesIn(samples)]).toEqual([]);
});

test("at most one in seven wrong programs that can be read earns under a third", async () => {
  const scores = [];
  for (const pack of packs.values()) {
    if (pack.kind === "plan" || pack.kind === "design") continue;
    for (const { source } of (await folder.samples(pack.id)).wrong) {
      const { score, fingerprint, notes } = await check(pack, source);
      // A repair that repairs nothing is meant to earn 0.
      if (fingerprint && !notes.includes(NOTHING_ADDED)) scores.push(score);
    }
  }
  expect(scores.filter((score) => score < 1 / 3).length / scores.length).toBeLessThanOrEqual(1 / 7);
});
