import { beforeEach, expect, test } from "vitest";
import { amend, editsOf } from "../../../src/core/plans/edits.ts";
import { blankStep } from "../../../src/core/plans/plan.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import { readAll, replaceAll } from "../../../src/web/storage/store.ts";
import { openPlanner, UNCLOSED } from "../../../src/web/workbench/workspace/planner.ts";

const STARTER = "function main(): void {\n  // 1. Start\n\n  // 2. End\n  end();\n}\n";

function open() {
  const draft = openDraft("lesson", "game", STARTER);
  const deleted: string[] = [];
  const planner = openPlanner(draft, [], (code) => deleted.push(code));
  const steps = () => planner.plan().steps;
  return {
    draft,
    planner,
    deleted,
    rows: () => steps().map(({ id, text }) => `${id} ${text}`),
    edit: (name, index) =>
      planner.change({ ...planner.plan(), steps: editsOf(blankStep)[name](steps(), index).steps }),
    type: (id, text) =>
      planner.change({ ...planner.plan(), steps: amend(steps(), id, { text }) }, `step ${id}`),
    editCode: (from, to) => draft.edit(draft.source().replace(from, to)),
  };
}

beforeEach(() => replaceAll({}));

test("the draft is all that is stored, and reading its plan stores nothing", () => {
  const { rows, type } = open();
  expect([rows(), readAll()]).toEqual([["1 Start", "2 End"], {}]);
  type(1, "Begin");
  expect(Object.keys(readAll())).toEqual(["draft:lesson:game"]);
  expect(open().rows()).toEqual(["1 Begin", "2 End"]);
});

test("a step keeps its id, and its words read back at every key", () => {
  const { planner, draft, rows, edit, type } = open();
  edit("addBefore", 0);
  const words = '7 cards.  Say "hi" */ (rule 1) ';
  for (let length = 1; length <= words.length; length++) {
    type(3, words.slice(0, length));
    expect(rows()).toEqual([`3 ${words.slice(0, length)}`, "1 Start", "2 End"]);
  }
  expect(draft.source().split("\n")[planner.lineOf(2) - 1]).toBe("  // 3. End");
  planner.travel("undo");
  expect(rows()).toEqual(["3 ", "1 Start", "2 End"]);
});

test("Undo keeps code that was written since, but never wipes out a step that was", () => {
  const { planner, draft, rows, edit, editCode } = open();
  edit("up", 1);
  editCode("end();", "end();\n  more();");
  planner.travel("undo");
  expect(draft.source()).toMatch(/1\. Start\s+\/\/ 2\. End\s+end\(\);\s+more\(\);/);
  planner.travel("redo");
  editCode("Start", "Begin");
  expect([rows(), planner.can("undo")]).toEqual([["2 End", "1 Begin"], false]);
});

test("a rewrite is undone only while the code is as it left it", () => {
  const { planner, draft, editCode } = open();
  planner.rewrite({ code: STARTER.replace("end()", "finish()"), remarks: ["Renamed."] });
  expect(planner.remarks()).toEqual(["Renamed."]);
  planner.travel("undo");
  expect(draft.source()).toBe(STARTER);
  planner.travel("redo");
  editCode("finish()", "finish(1)");
  expect([planner.can("undo"), planner.remarks()]).toEqual([false, []]);
  const before = draft.source();
  planner.rewrite({ code: STARTER, remarks: [] });
  expect(draft.versions()[0].source).toBe(before);
});

test("an open bracket lets words change, and says why steps cannot", () => {
  const { planner, rows, edit, type, editCode } = open();
  editCode("end();", "if (done) {");
  type(1, "Begin");
  edit("up", 1);
  expect([rows(), planner.remarks()]).toEqual([["1 Begin", "2 End"], [UNCLOSED]]);
});

test("the code from before a deletion is kept", () => {
  const { draft, deleted, edit, type } = open();
  type(1, "Mine");
  const before = draft.source();
  edit("remove", 0);
  expect([deleted, draft.versions()[0].source]).toEqual([[before], before]);
});
