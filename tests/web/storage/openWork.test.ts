import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { checkRecords } from "../../../src/core/work/checkRecords.ts";
import { openDraft } from "../../../src/web/storage/draft.ts";
import {
  clearWork,
  lastOpening,
  mergeFile,
  replacesLabForm,
  undoOpening,
} from "../../../src/web/storage/openWork.ts";
import { readAll, replaceAll } from "../../../src/web/storage/store.ts";
import { labList } from "../../../src/web/teach/labForm/labList.ts";

const [HINT, SCORE] = ["hint", "score"].map((id) => `draft:lesson:guess/${id}`);
const draft = (source, at) => ({ source, at, writer: source });
const editor = (id = "hint") => openDraft("lesson", `guess/${id}`, "// Starter");
const shown = (id?) => [
  editor(id).source(),
  ...editor(id)
    .versions()
    .map(({ source }) => source),
];
const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}-v1.json`, "utf8"));

beforeEach(clearWork);

test("the later edit stands with its check, whichever side has it, and a second opening changes nothing", () => {
  const check = (source) => ({ "checked:lesson:guess/hint": { source, packHash: "0", score: 1 } });
  replaceAll({ [HINT]: draft("home", 2), [SCORE]: draft("home", 2), ...check("home") });
  const file = { [HINT]: draft("school", 1), [SCORE]: draft("school", 3), ...check("school") };
  expect(mergeFile("a.json", file)).toBe(true);
  expect([shown(), shown("score")]).toEqual([
    ["home", "school"],
    ["school", "home"],
  ]);
  expect(readAll()).toMatchObject(check("home"));
  expect(mergeFile("a.json", file)).toBe(false);
});

test("Undo leaves code that was typed since, with its history", () => {
  replaceAll({ [HINT]: draft("home", 1), [SCORE]: draft("home", 1) });
  mergeFile("a.json", { [HINT]: draft("school", 2), [SCORE]: draft("school", 2) });
  editor().amend("school, and more");
  expect(undoOpening()).toBe(false);
  expect([shown(), shown("score"), lastOpening()]).toEqual([
    ["school, and more", "home"],
    ["home"],
    undefined,
  ]);
});

test("what an editor held before a clear is not taken for an earlier state of what it holds after", () => {
  const open = editor();
  open.edit("before");
  const file = readAll();
  clearWork();
  open.edit("after");
  const later = readAll();
  replaceAll(file);
  mergeFile("later.json", later);
  expect(shown()).toEqual(["after", "before"]);
});

test("a lab in the builder that a file would replace is noticed first, and comes back", () => {
  const here = sample("lab-work");
  const file = { "teach:lab": { ...here["teach:lab"], instructions: "Changed." } };
  replaceAll(here);
  expect([replacesLabForm(here), replacesLabForm(file)]).toEqual([false, true]);
  mergeFile("a.json", file);
  undoOpening();
  expect(readAll()).toEqual(here);
});

test("every frozen record passes the check of a file", () => {
  const records = {
    ...sample("work").records,
    ...sample("activities").records,
    ...sample("outline").records,
    ...sample("lab-work"),
    ...sample("hints"),
  };
  expect(checkRecords(records)).toEqual({ records, damaged: [] });
});

test("each damaged record is named and left out, and costs no other", () => {
  const version = { source: "kept", at: 1, reason: "reset" };
  const sound = { [SCORE]: draft("kept", 1), "quiz:from-a-later-version": [1] };
  const { records, damaged } = checkRecords({
    ...sound,
    [HINT]: { source: 7 },
    "history:lesson:guess/hint": [null, version],
    "checked:lab-six:guess/hint": {
      source: "",
      packHash: "0",
      score: 1,
      review: { typeErrors: [], style: [null] },
    },
    "outline:own": { version: 1, plan: { steps: [null] } },
    "pass:lesson:guess/hint": false,
    ["__proto__"]: {},
  });
  expect(records).toEqual({ ...sound, "history:lesson:guess/hint": [version] });
  expect(damaged).toEqual([
    "the code of guess/hint",
    "part of the history of guess/hint",
    "the last check of guess/hint in the lab six",
    "“outline:own”",
    "“__proto__”",
  ]);
});

test("a lab that is only open in one copy and not in the other is not one that would be replaced", () => {
  const lab = { version: 2, form: sample("lab-form-own") };
  replaceAll({ "teach:lab:a": { ...lab, isOpen: true } });
  expect(replacesLabForm({ "teach:lab:a": lab })).toBe(false);
  expect(replacesLabForm({ "teach:lab:a": { ...lab, isRemoved: true } })).toBe(true);
});

test("two browsers' version 1 labs are both kept, however often the file is opened", () => {
  const [ours, theirs] = ["Here", "There"].map((title) => ({ ...sample("lab-form-own"), title }));
  replaceAll({ "teach:lab": ours });
  expect(replacesLabForm({ "teach:lab": theirs })).toBe(false);
  for (const name of ["a.json", "b.json"]) mergeFile(name, { "teach:lab": theirs });
  expect(
    labList(["lab"])
      .all()
      .map(({ form }) => form.title),
  ).toEqual(["Here", "There"]);
});
