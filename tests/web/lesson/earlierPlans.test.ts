import { beforeEach, expect, test } from "vitest";
import { skeletonOf } from "../../../src/core/plans/code/follow.ts";
import { blankStep, newPlan } from "../../../src/core/plans/plan.ts";
import {
  earlierPlans,
  KEPT_DELETIONS,
  keepBeforeDeletion,
  replacePlan,
} from "../../../src/web/lesson/planner/keptPlans.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import { replaceAll } from "../../../src/web/storage/store.ts";
import { openPlanner } from "../../../src/web/workbench/outliner/planner.ts";

function load(id = "own") {
  const start = { saved: { version: 1, plan: newPlan("") }, code: skeletonOf(newPlan(""), []) };
  const draft = openDraft("outline", id, start.code);
  const planner = openPlanner(id, start.saved.plan, draft, [], (before) => keepBeforeDeletion(id, before));
  return {
    draft,
    planner: {
      ...planner,
      earlier: () => earlierPlans(id, planner),
      startAgain: () => replacePlan(id, planner, start, start),
      bringBack: (plan) => replacePlan(id, planner, start, plan),
    },
  };
}

const planOf = (sentence, count = 1) => ({
  sentence,
  steps: Array.from({ length: count }, (_, at) => ({
    ...blankStep(at + 1, 0),
    text: `Step ${at}`,
    ideas: ["loops"],
  })),
});
const sentences = (planner) =>
  planner
    .earlier()
    .map(({ saved }) => saved.plan.sentence)
    .sort();

beforeEach(() => replaceAll({}));

test("each plan that New plan replaced comes back whole after a reload, and costs no other", () => {
  const { planner, draft } = load();
  planner.change(planOf("First"));
  draft.edit(`${draft.source()}\nconsole.log("mine");`);
  const code = draft.source();
  planner.startAgain();
  planner.startAgain();
  planner.change(planOf("Second"));

  const later = load();
  expect(sentences(later.planner)).toEqual(["First"]);
  later.planner.bringBack(later.planner.earlier()[0]);
  expect([later.planner.plan(), later.draft.source()]).toEqual([planOf("First"), code]);
  expect(sentences(later.planner)).toEqual(["Second"]);
  expect(sentences(load("link-a").planner)).toEqual([]);
});

test("a deleted step comes back after a reload, and many deletions push out no replaced plan", () => {
  const { planner } = load();
  planner.change(planOf("Replaced"));
  planner.startAgain();
  for (let count = KEPT_DELETIONS + 2; count > 0; count--) planner.change(planOf("Long", count));
  const earlier = load()
    .planner.earlier()
    .map(({ saved }) => saved.plan);
  expect(earlier).toHaveLength(KEPT_DELETIONS + 1);
  expect(earlier).toContainEqual(planOf("Replaced"));
  expect(earlier).toContainEqual(planOf("Long", 2));
  expect(load().draft.versions()[0].source).toContain("2. Step 1");
});
