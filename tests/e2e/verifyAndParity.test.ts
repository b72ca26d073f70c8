// Two jobs in one file, so that the suite checks each program only once in Node and once in Chromium.
import { expect, test } from "vitest";
import { shortagesIn, verify } from "../../src/core/exercises/verify.ts";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../src/node/paths.ts";
import { loadTools } from "../../src/node/tools.ts";
import { asJson, useBrowserEngine, useNodeChecker } from "../support/checkers.ts";
import { keepReports } from "../support/keptReports.ts";

const checkInNode = useNodeChecker();
const checkInBrowser = useBrowserEngine().check;
const packs = await loadPacks();
const folder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);

test.each(folder.ids)("%s is verified, and Node and Chromium give the same reports", async (id) => {
  const pack = packs.get(id);
  const samples = await folder.samples(id);
  const reports = {};
  const problems = await verify(pack, samples, async (source) => {
    const [inNode, inBrowser] = await Promise.all([checkInNode(pack, source), checkInBrowser(pack, source)]);
    expect.soft(inBrowser, `The reports differ for:\n${source}\n`).toStrictEqual(asJson(inNode));
    reports[source] = inNode;
    return inNode;
  });
  keepReports(id, reports);
  expect([...problems, ...shortagesIn(samples)]).toEqual([]);
});
