import { beforeEach, expect, test } from "vitest";
import { MAX_CHARACTERS, MAX_VERSIONS } from "../../../src/core/work/versions.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import { readAll, replaceAll, write } from "../../../src/web/storage/store.ts";

const WORK = 'console.log("an evening of careful work");';
const open = (place = "lesson") => openDraft(place, "guess/hint", "// starter");
const history = () => open().versions();

beforeEach(() => replaceAll({}));

test("opening a draft writes nothing, and places are separate", () => {
  expect(open().source()).toBe("// starter");
  expect(readAll()).toEqual({});
  open("lab").edit(WORK);
  expect([open().source(), open("lab").source()]).toEqual(["// starter", WORK]);
});

test("typing adds no versions, and a held Backspace adds one", () => {
  const draft = open();
  draft.edit(WORK);
  draft.edit(`${WORK} // tpyo`);
  draft.edit(`${WORK} // t`);
  draft.edit(`${WORK} // typo`);
  expect(history()).toEqual([]);
  while (draft.source() !== "") draft.edit(draft.source().slice(0, -1));
  expect(history()).toMatchObject([{ source: `${WORK} // typo`, reason: "deletion" }]);
});

test("the history is bounded, and always has the newest version", () => {
  for (let count = 0; count < 100; count++) open().addVersion(`// ${count}`, "checked");
  expect(history()).toHaveLength(MAX_VERSIONS);
  const huge = "x".repeat(MAX_CHARACTERS + 1);
  open().addVersion(huge, "reset");
  expect(history().slice(0, 2)).toMatchObject([{ source: huge }, { source: "// 99" }]);
  open().addVersion(WORK, "reset");
  expect(history().slice(0, 2)).toMatchObject([{ source: WORK }, { source: "// 99" }]);
});

test("a version that passed keeps its label", () => {
  open().addVersion(WORK, "passed");
  open().addVersion(WORK, "reset");
  expect(history()).toMatchObject([{ source: WORK, reason: "passed" }]);
});

test("damaged records read as absent", () => {
  write("draft:lesson:guess/hint", { source: 7 });
  write("history:lesson:guess/hint", [null, { source: WORK, at: 1, reason: "toString" }]);
  expect([open().source(), history()]).toEqual(["// starter", []]);
});
