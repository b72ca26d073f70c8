import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { buildEngine } from "../../../src/components/activities/authoring.ts";
import { parseQuestions } from "../../../src/core/lessons/questions/file.ts";
import { judgeAnswer } from "../../../src/core/lessons/questions/judge.ts";
import { pose } from "../../../src/core/lessons/questions/pose.ts";
import { filled, variantCount } from "../../../src/core/lessons/questions/question.ts";

const SUM =
  "const last = {{last}};\nlet total = 0;\nfor (let n = 1; n <= last; n++) {\n  total += n;\n}\nconsole.log(total);";
const COMMON = { id: "a", values: { last: [3, 4, 5] }, code: SUM, why: "Up to {{last}}." };
const PREDICT = { ...COMMON, kind: "predict" };
const TRACE = { ...COMMON, kind: "trace", watch: ["total"], lines: [4] };
const CHOOSE = {
  ...COMMON,
  kind: "choose",
  code: SUM.replace("n <= last", "___"),
  options: ["n <= last", "n < last", "m"],
};
const BUG = { ...COMMON, kind: "bug", goal: "Add up.", bug: { line: 2, text: "let total = 1;" } };

const read = (written) => parseQuestions(stringify([written]), "q.yaml", "basics")[0].question;
const posed = (written, variant = 0) => pose(buildEngine, read(written), variant);
const judged = async (written, ...typed) => judgeAnswer(buildEngine, await posed(written), typed);

test("each variant is another combination of the values", () => {
  const question = read({
    ...PREDICT,
    values: { a: [1, 2], b: ["x", "$&", "007"] },
    code: "{{a}} {{b}}",
    why: ".",
  });
  const all = Array.from({ length: variantCount(question) }, (_, at) => filled(question.code, question, at));
  expect(all).toEqual(["1 x", "2 x", "1 $&", "2 $&", "1 007", "2 007"]);
});

test("the answer comes from running the code with its values", async () => {
  const all = await Promise.all([0, 1, 2].map((variant) => posed(PREDICT, variant)));
  expect(all.map(({ output, why }) => `${why} ${output}`)).toEqual([
    "Up to 3. 6",
    "Up to 4. 10",
    "Up to 5. 15",
  ]);
});

describe("an answer", () => {
  test.for([
    ["a right prediction", PREDICT, [" 6\n"], "right"],
    ["a wrong prediction", PREDICT, ["7"], "missed"],
    ["no prediction", PREDICT, [], "open"],
    ["a right table", TRACE, ["1", "3", "6"], "right"],
    ["a wrong table", TRACE, ["1", "2", "3"], "missed"],
    ["half a table", TRACE, ["1", "9"], "open"],
    ["the right option", CHOOSE, ["n <= last"], "right"],
    ["no option", CHOOSE, [], "open"],
    ["the author's fix", BUG, ["2", "let total = 0;"], "right"],
    ["a fix on another line", BUG, ["3", "for (let n = 2; n <= last; n++) {"], "right"],
    ["a fix with a phone's quotes", BUG, ["2", "let total = Number(“0”)"], "right"],
    ["an endless fix", BUG, ["3", "for (let n = 1; ; n++) {"], "missed"],
    ["a fix that cannot be read", BUG, ["2", "let total = ;"], "open"],
    ["a line that is unchanged", BUG, ["2", " let total = 1; "], "open"],
    ["a change to the values", BUG, ["1", "const last = 2;"], "open"],
    ["no line", BUG, [], "open"],
  ])("%s", async ([, written, typed, result]) => {
    expect((await judged(written, ...typed)).result).toBe(result);
  });

  test("that is a wrong option is told what that option does", async () => {
    expect(await judged(CHOOSE, "n < last")).toMatchObject({ result: "missed", printed: "3" });
    expect((await judged(CHOOSE, "m")).message).toMatch(/stops with an error\. Line 3: .*\bm\b/);
  });

  test("that prints the wanted output, and fixes nothing, is shown values that it fails for", async () => {
    expect(await judged(BUG, "6", "console.log(6);")).toEqual({
      result: "missed",
      message: "Your change works for these values, but not for others, such as const last = 4;",
    });
  });
});

test.for([
  [{ ...PREDICT, why: "{{first}}" }, "q.yaml:1: {{first}} is not among its values"],
  [{ ...PREDICT, values: { last: [1], more: [2] } }, "q.yaml:1: Nothing uses the value more"],
  [{ ...PREDICT, values: { last: Array.from({ length: 37 }, (_, n) => n) } }, "over 36 combinations"],
  [{ ...PREDICT, answer: "6" }, /^q\.yaml:1: .*answer/],
  [{ ...TRACE, lines: ["x"] }, /^q\.yaml:\d\d: lines\.0:/],
  [{ ...CHOOSE, code: SUM }, "needs one gap"],
  [{ ...BUG, bug: { line: 1, text: "const last = 1;" } }, "cannot hold a {{value}}"],
  [{ ...BUG, bug: { line: 9, text: "1;" } }, "has no line 9"],
])("a faulty question is refused with its place: $1", ([written, message]) => {
  expect(() => read(written)).toThrow(message);
});

test.for([
  [{ ...CHOOSE, options: ["n <= last", "n < last + 1"] }, "prints the same as the right one"],
  [{ ...BUG, bug: { line: 2, text: "let total = 0 * 1;" } }, "its bug makes no difference"],
  [{ ...PREDICT, code: "const n = {{last}};" }, "it prints nothing"],
])("an unfair question cannot be posed: $1", async ([written, message]) => {
  await expect(posed(written)).rejects.toThrow(message);
});
