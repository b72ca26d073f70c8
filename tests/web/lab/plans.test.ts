import { beforeEach, expect, test } from "vitest";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { labViewOf } from "../../../src/web/lab/labView.ts";
import { currentWork, draftOf, hasDraft, recordsIn } from "../../../src/web/lab/labWork.ts";
import { latestCheck, standingOf } from "../../../src/web/lab/standing.ts";
import { replaceAll } from "../../../src/web/storage/store.ts";
import { DESIGN, DESIGNED, PLAN, planLabText, RIGHT_PLAN } from "../../support/planLab.ts";

const packs = await loadPacks();
const viewOf = (...ids: string[]) => labViewOf(readLab(planLabText(...ids), "lab.yaml", packs), packs, []);
const sourcesIn = (view) => Object.entries(currentWork(view)).map(([id, { source }]) => [id, source]);

beforeEach(() => replaceAll({}));

test("a plan is started by its first words, and earns its points with no review of style", () => {
  const {
    lab,
    tasks: [task],
  } = viewOf(PLAN);
  draftOf(lab, task).edit("1.\n2.\n");
  expect(standingOf(lab, task).state).toBe("missing");
  draftOf(lab, task).edit(RIGHT_PLAN);
  latestCheck(lab, task).set({ source: RIGHT_PLAN, packHash: task.packHash, score: 1, review: undefined });
  expect(standingOf(lab, task)).toMatchObject({ state: "passed", earned: 10 });
});

test("a design and its game are handed in from one draft, and restored to it", () => {
  const [both, alone] = [viewOf(DESIGN, DESIGNED), viewOf(DESIGN)];
  expect(hasDraft(alone.lab)).toBe(false);
  draftOf(both.lab, both.tasks[0]).edit("// 1. Play");
  expect(sourcesIn(both)).toEqual([
    [DESIGN, "// 1. Play"],
    [DESIGNED, "// 1. Play"],
  ]);

  const work = { [DESIGN]: { source: "// 1. Elsewhere", packHash: "" } };
  replaceAll(recordsIn(alone, { lab: alone.lab, name: "Ada", engine: "0", work }));
  expect(hasDraft(alone.lab)).toBe(true);
  expect(draftOf(both.lab, both.tasks[1]).source()).toBe("// 1. Elsewhere");
});
