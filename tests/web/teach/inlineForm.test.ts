import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { isLabForm } from "../../../src/core/work/labFormRow.ts";
import { checkForm, formOf, withIdsFixed } from "../../../src/web/teach/labForm/form.ts";
import { keepChoice, narrowSuggestion } from "../../../src/web/teach/write/words.ts";

const form = JSON.parse(readFileSync("tests/samples/lab-form-own-v1.json", "utf8"));
const { lab } = checkForm(form);
const withFirst = (base, changes) => ({ ...base, own: base.own.with(0, { ...base.own[0], ...changes }) });
const idsIn = (edited) => checkForm(edited).lab.exercises.map(({ id }) => id);

test("a saved form opens with its solutions and private cases, and gives back the lab that it is given", () => {
  expect(isLabForm(form)).toBe(true);
  expect(lab.own[0].solution).toContain("amount * 2");
  expect(lab.own[0].cases[2]).toEqual({ private: true, args: "[2.5]", returns: "5" });
  expect(checkForm(formOf(lab)).lab).toEqual(lab);
});

test("a lab's rules for phrases last through the form, and are part of its hash", () => {
  const file = readLab(
    readFileSync("tests/samples/teacher-lab-rules-v1.yaml", "utf8"),
    "lab.yaml",
    new Map(),
  );
  const [prices] = checkForm(formOf(file)).lab.own;
  expect(prices).toMatchObject({ anyOrder: true, sameDecimals: true });
  const hashes = [{}, { anyOrder: undefined }, { sameDecimals: undefined }].map(
    (change) => packOfInline({ ...prices, ...change }).hash,
  );
  expect(new Set(hashes).size).toBe(3);
});

test("results from an earlier solution never reach a lab", () => {
  const { problems } = checkForm(withFirst(form, { solution: "function double() {}" }));
  expect(problems).toEqual(["Double it: Wait for its solution to run."]);
});

test("an id follows its title until the lab is given out", () => {
  expect(idsIn(withFirst(form, { title: "Next birthday" }))).toEqual([
    "own/next-birthday",
    "own/next-birthday-2",
  ]);
  expect(idsIn(withFirst(form, { title: "加倍" }))[0]).toBe("own/exercise");
  expect(idsIn(withFirst({ ...form, ...withIdsFixed(form, lab) }, { title: "Twice" }))[0]).toBe(
    "own/double-it",
  );
});

test.each([
  ["It is -3.5 degrees", "It is 4 degrees", ["-3.5"]],
  ["You have -$2.50 now", "You have -$4 now", ["-$2.50"]],
  ["这个数太大了", "这个数太小了", ["大"]],
  ["You got B+", "You got A", ["B+"]],
  ["It is even", "It is not even", ["It is even"]],
  ["Well done", "Well done", ["Well done"]],
])("suggests what varies in %j beside %j", (shown, other, says) => {
  expect(narrowSuggestion({ shown, says: [shown] }, [other]).says).toEqual(says);
});

test.each([
  [["12 pounds"], "Pay 12 pounds", ["12 pounds"]],
  [["12 pounds"], "Pay 14 pounds", ["14 pounds"]],
  [["costs"], "Pay 14 pounds", ["14"]],
  [[], "Pay 14 pounds", []],
])("the choice %j, once the solution says %j", (says, shown, kept) => {
  expect(keepChoice({ shown, says: ["14"] }, [shown], { shown: "It costs 12 pounds", says }).says).toEqual(
    kept,
  );
});
