import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { unzlibSync } from "fflate";
import { expect, test } from "vitest";
import { writeLiteral } from "../../../src/core/checks/cases/literal.ts";
import { studentLab } from "../../../src/core/exercises/inline/exercise.ts";
import { packOfInline } from "../../../src/core/exercises/inline/pack.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";
import { labFromFragment, labToFragment } from "../../../src/core/labs/link.ts";
import { starterFiles } from "../../../src/core/labs/starter.ts";
import { writeLab, writeTeacherLab } from "../../../src/core/labs/writeLab.ts";
import { labViewOf } from "../../../src/web/lab/labView.ts";
import { inlineLab, SECRET, TEACHERS_FILE } from "../../support/inlineLab.ts";

const NONE = new Map();
const read = (text) => readLab(text, "lab.yaml", NONE);
const hashes = (lab) => lab.own.map((exercise) => packOfInline(exercise).hash);

test("the frozen teacher's file and link open, as one lab", () => {
  expect(inlineLab.own[0].cases.slice(0, 3)).toEqual([
    { args: "[5]", returns: "10" },
    { args: '["5"]', returns: '"55"' },
    { args: "[undefined]", returns: "NaN" },
  ]);
  expect(writeTeacherLab(inlineLab)).toBe(TEACHERS_FILE);
  const linked = labFromFragment(readFileSync("tests/samples/own-lab-link-v1.txt", "utf8"), NONE);
  expect(linked).toEqual(studentLab(inlineLab));
  expect(hashes(linked)).toEqual(hashes(inlineLab));
  expect(hashes(read(TEACHERS_FILE.replace("returns: 10", "returns: 11")))[0]).not.toBe(hashes(inlineLab)[0]);
  expect(packOfInline(linked.own[0]).taskHtml).toContain("1 private case");
});

test("the manual's example opens", () => {
  expect(
    read(/```yaml\n(title: Lab 7.*?)```/s.exec(readFileSync("docs/exercises/inline.md", "utf8"))[1]).own,
  ).toHaveLength(2);
});

test("a task that is nested past all reason is shown as text", () => {
  const { taskHtml } = packOfInline({ ...inlineLab.own[0], task: `${"> - ".repeat(2400)}<img src=x>` });
  expect(taskHtml).toMatch(/^<pre><code>&gt; - .*&lt;img/);
});

test("any text and any value come back from the teacher's file as they were", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."a5 \n\r\t\u00a0\u2028\ufeff\u0085#:-|>\"'\\[]{},*&!`é😀"),
    minLength: 1,
  });
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), text, fc.double(), fc.dictionary(text, text));
  const roundTrip = fc.property(text, value, (written, given) => {
    const line = written.replace(/[\r\n]/g, "");
    const turns = [
      { shown: written, says: [`${line}x`] },
      { answer: line, lines: [line, ""] },
    ];
    const cases = [{ args: writeLiteral([given]), returns: writeLiteral(given), turns }];
    const own = [
      { ...inlineLab.own[0], task: written, solution: written, hints: [written], cases },
      inlineLab.own[1],
    ];
    expect(read(writeTeacherLab({ ...inlineLab, own })).own).toEqual(own);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

test("nothing that students get holds a solution or a private case", () => {
  expect(writeTeacherLab(inlineLab)).toMatch(SECRET);
  const link = Buffer.from(
    unzlibSync(Buffer.from(labToFragment(inlineLab).slice(3), "base64url")),
  ).toString();
  for (const given of [
    link,
    writeLab(inlineLab),
    starterFiles(inlineLab, NONE),
    labViewOf(inlineLab, NONE, []),
  ]) {
    expect(JSON.stringify(given)).toContain("Odd or even");
    expect(JSON.stringify(given)).not.toMatch(SECRET);
  }
});

test.each([
  ["returns: 10", "returns: process.exit(1)", /lab.yaml:24: own.cases.returns: Write plain values/],
  ["returns: 10", "returns: ten", /needs quotes/],
  ["args: [5]", "args: 5", /square brackets/],
  ["args: [5]", `args: ${"[".repeat(9)}${"]".repeat(9)}`, /nested more than 8/],
  ["args: [5]", `args: [${"1,".repeat(900)}1]`, /more than 2000/],
  ["function: twice", "checks: alert(1)", /no such key/],
  ["    function: twice\n", "", /Only a function has this/],
  ["- id: own/twice", "- id: wheel/is-vowel", /must be own\//],
  ["{ id: own/twice", "{ id: own/thrice", /own\/thrice is not there.*own\/twice is not in exercises/s],
  ["- id: own/parity", "- id: own/twice", /Two exercises are called/],
  ["    cases:\n", `    cases:\n${"      - args: [1]\n".repeat(50)}`, /more than 50/],
])("%s, changed, is refused with the cause", (from, to, cause) => {
  expect(() => read(TEACHERS_FILE.replace(from, to))).toThrow(cause);
});
