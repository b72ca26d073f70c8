import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LAB_FORM_ROW } from "../../../src/core/work/labFormRow.ts";
import { historyKeyOf, mergeWork } from "../../../src/core/work/merge.ts";
import { PLAN_ROW } from "../../../src/core/work/planRow.ts";
import { keyOf, placeOf, ROWS, rowOf } from "../../../src/core/work/table.ts";

const ALL_ROWS = Object.values(ROWS);
const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}-v1.json`, "utf8"));

const frozen = Object.entries({
  ...sample("work").records,
  ...sample("activities").records,
  ...sample("outline").records,
  ...sample("hints"),
  ...sample("lab-work"),
  ...sample("remembering"),
  "teach:lab": sample("lab-form-own"),
  ...JSON.parse(readFileSync("tests/samples/lab-list-v2.json", "utf8")),
  "activity:picture:guess/range-picture": JSON.parse(Object.values(sample("picture"))[0]),
}).map(([key, value]) => ({ key, value }));

/** The value that is held after a conflict. */
function conflict(key, held, sent, revision = 1) {
  const work = new Map([[key, { value: held, revision: 2, at: 0 }]]);
  return mergeWork(work, [{ key, value: sent, revision }], { sender: 9, holder: 9 }).get(key)?.value ?? held;
}

test("every frozen record fits the schema of its row, and every row has a frozen record", () => {
  expect(frozen.filter(({ key, value }) => !rowOf(key)?.schema(value))).toEqual([]);
  expect(new Set(frozen.map(({ key }) => rowOf(key)))).toEqual(new Set(ALL_ROWS));
});

test.for([PLAN_ROW, LAB_FORM_ROW])("the full schema of $key looks inside a record", (row) => {
  const { value } = frozen.find(({ key }) => key.startsWith(row.key));
  expect([value, { version: 1 }, { ...value, version: 2 }].map(row.schema)).toEqual([true, false, false]);
});

test("no row's keys are also another's", () => {
  for (const row of ALL_ROWS) expect(ALL_ROWS.filter(({ key }) => key.startsWith(row.key))).toEqual([row]);
});

test("a key is made from its row, and leads to its history", () => {
  const draft = keyOf(ROWS.draft, placeOf({ id: "week 1:a" }), "guess/hint");
  expect(draft).toBe("draft:lab-week%201%3Aa:guess/hint");
  expect([draft, "outline:own", "activity:predict:a/b", "visit:/", "quiz:a"].map(historyKeyOf)).toEqual([
    "history:lab-week%201%3Aa:guess/hint",
    "history:outline:own",
    "history:scratch:predict-a/b",
    undefined,
    undefined,
  ]);
});

test("a key with no row is merged as the latest, and stays done", () => {
  expect(rowOf("quiz:a")).toBeUndefined();
  expect(conflict("quiz:a", { score: 1 }, { score: 2 })).toEqual({ score: 2 });
  expect(conflict("activity:poll:a", { done: true }, { done: false })).toEqual({ done: true });
});

test("a first sign-in does not move the last lesson", () => {
  expect(conflict("last-lesson", "/held/", "/sent/", 0)).toBe("/held/");
  expect(conflict("last-lesson", "/held/", "/sent/")).toBe("/sent/");
});

test("no damaged value makes a merge throw, or replaces a draft or a pass", () => {
  for (const { key, value } of frozen)
    for (const damaged of [7, [null], { source: 7, lines: [null], cases: [7], plan: { steps: [null] } }]) {
      conflict(key, damaged, value);
      const after = conflict(key, value, damaged);
      if (/^(draft|pass):/.test(key)) expect(after).toEqual(value);
    }
});

test("two computers' answers to a question are all kept, whichever is sent last", () => {
  const [monday, tuesday, friday] = [1, 2, 5].map((day) => ({ at: day * 86_400_000, isRight: day !== 2 }));
  const key = "recalls:basics/becomes";
  expect(conflict(key, [monday, friday], [monday, tuesday])).toEqual([monday, tuesday, friday]);
  expect(conflict(key, [monday, tuesday], [monday, friday])).toEqual([monday, tuesday, friday]);
  expect(conflict(key, [monday], "damaged")).toEqual([monday]);
});

test("a quiz that was finished on one computer stays finished", () => {
  const key = "activity:quiz:basics/loop-patterns";
  const finished = sample("remembering")[key];
  expect(conflict(key, finished, { ...finished, position: 0, done: false })).toEqual(finished);
  const later = { ...sample("remembering").review, startedAt: finished.startedAt + 1 };
  expect(conflict(key, finished, later)).toEqual({ ...later, done: true });
  expect(conflict(key, finished, "damaged")).toEqual(finished);
});

test("yesterday's review, sent late, does not replace today's", () => {
  const today = sample("remembering").review;
  const yesterday = { ...today, startedAt: today.startedAt - 86_400_000, position: 1 };
  expect(conflict("review", today, yesterday)).toEqual(today);
  expect(conflict("review", yesterday, today)).toEqual(today);
});

test("two computers that went on with one sitting keep the answers of both", () => {
  const item = (id, result, ...typed) => ({ id, variant: 0, typed, result });
  const sitting = (position, ...items) => ({ startedAt: 5, items, position, done: false });
  const ahead = sitting(2, item("a", "right", "1"), item("b", "missed", "2"), item("c", "open", "half"));
  const behind = sitting(1, item("a", "right", "1"), item("b", "open", "7"), item("c", "open"));
  expect(conflict("review", ahead, behind)).toEqual(ahead);
  expect(conflict("review", behind, ahead)).toEqual(ahead);
});
