/** The checks of two games as release 1 shipped them. They use the parts of the API that no model needs. */
import { expect, test } from "vitest";
import { buildFolder } from "../../../src/node/buildFolder.ts";
import { openExerciseFolder } from "../../../src/node/exerciseFiles.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { EXERCISES_DIR } from "../../../src/node/paths.ts";
import { loadTools } from "../../../src/node/tools.ts";

const { check, esbuild } = await loadTools();
const { packs } = await buildFolder("tests/samples/checks-v1", await loadPacks());
const shipped = await openExerciseFolder(EXERCISES_DIR, esbuild);
/** Only a model judges these rightly. */
const TOO_HARD = [
  "warns-against-the-other-hint.diff",
  "test-print-left-in.diff",
  "reminds-in-mid-round.diff",
];

test.each(["guess/game", "bagels/game"])(
  "the released checks of %s still give their verdicts",
  async (id) => {
    const samples = await shipped.samples(id);
    const misjudged = [];
    for (const [kind, verdict] of [
      ["right", "pass"],
      ["wrong", "fail"],
    ]) {
      for (const { name, source } of samples[kind].filter(({ name }) => !TOO_HARD.includes(name)))
        if ((await check(packs.get(`old-${id}`), source)).verdict !== verdict) misjudged.push(name);
    }
    expect(misjudged).toEqual([]);
  },
);
