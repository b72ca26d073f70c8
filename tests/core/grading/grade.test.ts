import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test, vi } from "vitest";
import { changesBetween } from "../../../src/core/grading/changes.ts";
import { markOf } from "../../../src/core/grading/marks.ts";
import { classPicture } from "../../../src/core/grading/reports/classPicture.ts";
import { feedbackPage, feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { feedbackPaths } from "../../../src/core/grading/reports/feedbackNames.ts";
import { gradesCsv } from "../../../src/core/grading/reports/gradesCsv.ts";
import { reportFiles } from "../../../src/core/grading/reports/reportFiles.ts";
import type { Evaluate, Results } from "../../../src/core/grading/results.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { evaluate, grade, handedIn, lab, packs } from "../../support/grading.ts";
import { BACKWARDS, RIGHT, VOWEL, vowelsAre } from "../../support/vowelLab.ts";

const LATE = { arrival: { kind: "time", at: "2026-11-04T09:00:00" } } as const;
const totals = (results: Results) => results.students.map((one) => markOf(results.lab, one).total);
const failsOn =
  (bad: string): Evaluate =>
  (pack, source) =>
    source === bad ? Promise.reject(new Error("The worker died.")) : evaluate(pack, source);
const pair = () => [handedIn("Ada", RIGHT), handedIn("Bo", BACKWARDS)];

test("identical sources are checked once", async () => {
  const [counting, onProgress] = [vi.fn(evaluate), vi.fn()];
  const results = await grade([...pair(), handedIn("Cy", RIGHT)], { evaluate: counting, onProgress });
  expect(totals(results)).toEqual([4, 1, 4]);
  expect(counting).toHaveBeenCalledTimes(2);
  expect(onProgress).toHaveBeenLastCalledWith(2, 2);
});

test("a fault leaves one row without a score, and a regrade clears it", async () => {
  const earlier = await grade(pair(), { evaluate: failsOn(RIGHT) });
  expect(totals(earlier)).toEqual([undefined, 1]);
  expect(gradesCsv(earlier)).toContain("Ada,,fault,0,");
  const later = await grade([], { earlier });
  expect(later).toEqual(await grade(pair()));
  expect(changesBetween(earlier, later).at(-1)?.text).toBe("Ada, Total: fault → 4");
});

test("after a fault the earlier result stands, but only for the same source", async () => {
  const earlier = await grade(pair());
  const later = await grade([handedIn("Ada", RIGHT), handedIn("Bo", RIGHT)], {
    earlier,
    evaluate: failsOn(RIGHT),
  });
  expect(totals(later)).toEqual([4, undefined]);
  expect(later.students[0].remarks).toEqual([expect.stringContaining("earlier result stands")]);
});

test("a regrade after a test is mended lists the change, and keeps manual marks, times and extensions", async () => {
  const extensions = [{ student: "Bo", at: "2026-11-05T23:59" }];
  const faultyTest: Evaluate = (pack) => evaluate(pack, BACKWARDS);
  const earlier = await grade(
    pair().map((one) => ({ ...one, ...LATE })),
    { extensions, evaluate: faultyTest },
  );
  earlier.students[1].manual = { points: { [VOWEL]: 3 }, comment: "Close." };
  const later = await grade(pair(), { earlier });
  expect(totals(later)).toEqual([3.6, 3]);
  expect(
    changesBetween(earlier, later).map(({ student, before, after }) => [student.name, before, after]),
  ).toEqual([
    ["Ada", "1", "4"],
    ["Ada", "0.9", "3.6"],
  ]);
});

test("stopping does not wait for a check, and another lab's results are refused", async () => {
  const stopper = new AbortController();
  const stopped = grade(pair(), { signal: stopper.signal, evaluate: () => new Promise(() => {}) });
  stopper.abort(new Error("Stop"));
  await expect(stopped).rejects.toThrow("Stop");
  await expect(grade([], { earlier: await grade([]), lab: { ...lab, id: "other" } })).rejects.toThrow(
    "another lab",
  );
});

test("what is kept of a report is bounded", async () => {
  const source = `function getConsonant() { for (let i = 0; i < 150; i++) console.log("x".repeat(1000)); prompt("?"); throw "y".repeat(90000); }
${Array.from({ length: 100 }, (_, index) => `const n${index}: number = "";`).join("\n")}`;
  const sources = { "wheel/get-consonant": { file: "a.ts", source } };
  const results = await grade([handedIn("Ada", "", { sources })]);
  expect(results.students[0].work["wheel/get-consonant"].typeErrors).toHaveLength(20);
  expect(writeResults(results).length).toBeLessThan(60_000);
  expect(readResults(writeResults(results), "results.json")).toEqual(results);
});

const SAMPLE = readFileSync("tests/samples/results-v1.json", "utf8");

test("a result saved by version 1 opens, also as Windows saves it", () => {
  const results = readResults(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`, "results.json");
  expect(totals(results)).toEqual([3.6, 3]);
  expect(JSON.parse(writeResults(results))).toMatchObject({ ...JSON.parse(SAMPLE), version: 2 });
});

test.each([
  [SAMPLE.slice(0, 500), "cut short"],
  ["[]", "not a result"],
  [SAMPLE.replace(/"version": ?1/, '"version":3'), "newer"],
  [SAMPLE.replace("New_York", "Nowhere"), "lab.due.zone"],
  [SAMPLE.replace(/"score": ?1/, '"score":9'), "students[0].work"],
])("a damaged result says what is wrong (%#)", (text, message) => {
  expect(() => readResults(text, "results.json")).toThrow(message);
});

test("grades.csv is in order of name, marked as UTF-8 and free of formulas", async () => {
  const csv = gradesCsv(
    await grade(["Zoe", "Émile, Jr", " =1+1"].map((name) => handedIn(name, RIGHT, LATE))),
  );
  const { data } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true });
  expect(csv[0]).toBe("\uFEFF");
  expect(data.map(({ name }) => name)).toEqual(["' =1+1", "Émile, Jr", "Zoe"]);
  expect(data[0]).toMatchObject({
    [VOWEL]: "4",
    lateness: "1 day late",
    total: "3.6",
    remarks: "Missing: wheel/get-consonant.",
  });
});

test("students' text stays text in every page", async () => {
  const markup = '"><img src=x>';
  const source = `function isAVowel() { throw '${markup}'; }`;
  const results = await grade([handedIn(markup, source, { remarks: [markup] })], { unassigned: [markup] });
  results.students[0].manual.comment = markup;
  const pairs = [{ exercise: VOWEL, a: markup, b: markup, share: 1, aLines: [1], bLines: [1] }];
  const files = reportFiles(
    results,
    { pairs, published: [], tooShort: [] },
    changesBetween(await grade([]), results),
  );
  const pages = [...files].filter(([path]) => path.endsWith(".html"));
  expect(pages.map(([path]) => path)).toEqual(["index.html", "feedback/img-src-x.html"]);
  for (const [, page] of pages) expect(page).not.toContain("<img");
});

test("feedback says nothing of other students or their extensions", async () => {
  const ada = handedIn("Ada", BACKWARDS, { remarks: ["The hand-in has the name Zebedee."] });
  const results = await grade([ada, handedIn("Zebedee", RIGHT)], {
    extensions: [{ student: "Zebedee", at: "2026-11-20T12:00" }],
  });
  for (const write of [feedbackPage, feedbackText]) {
    expect(write(results, results.students[0])).toContain("Capitals work too");
    expect(write(results, results.students[0])).not.toMatch(/Zebedee|exten|11-20/i);
    expect(write(results, results.students[1])).toContain("extended to 2026-11-20 at 12:00");
  }
});

test("feedback files have safe names that differ on any system", async () => {
  const names = ["../../x", "CON", "Sam Lee", "sam lee", "Sam Lee 2", "李 明", "???", "é".repeat(300)];
  const paths = [...feedbackPaths(await grade(names.map((name) => handedIn(name, RIGHT)))).values()];
  const stems = [
    "x",
    "student-con",
    "sam-lee",
    "sam-lee-2",
    "sam-lee-2-2",
    "李-明",
    "student",
    "é".repeat(50),
  ];
  expect(paths.sort()).toEqual(stems.map((stem) => `feedback/${stem}.html`).sort());
});

test("the picture groups different code with the same mistake", async () => {
  const sources = [vowelsAre("aeiouyAEIOUY"), BACKWARDS, BACKWARDS.replace("AEIOU", "UOIEA"), RIGHT];
  const { distribution, median, exercises } = classPicture(
    await grade(sources.map((one, index) => handedIn(`S${index}`, one))),
  );
  expect(exercises).toMatchObject([
    { passed: 1, failed: 3, mistakes: [{ students: ["S1", "S2"] }, { students: ["S0"] }] },
    { missing: 4, mistakes: [] },
  ]);
  expect(distribution.map(({ count }) => count)).toEqual([0, 2, 0, 1, 1, 0, 0, 0, 0, 0]);
  expect(median).toBeCloseTo(2.38, 1);
});

const STRICT = { ...lab, style: 20, types: 20 };
const CONSONANT = "wheel/get-consonant";
const solutionOf = (id: string) => packs.get(id)?.solution.source ?? "";

test("one file with every function is marked on each exercise's own part", async () => {
  const [vowel, consonant] = [solutionOf(VOWEL), solutionOf(CONSONANT)];
  const sloppy = (source: string) => source.replace(/(function .*\n)/, '$1  var spare: number = "";\n');
  const files = [vowel + consonant, sloppy(vowel) + consonant, vowel + sloppy(consonant)];
  const inOneFile = files.map((source, index) => {
    const work = { file: "all.ts", source };
    return handedIn(`S${index}`, "", { sources: { [VOWEL]: work, [CONSONANT]: work } });
  });
  const { students } = await grade(inOneFile, { lab: STRICT });
  expect(students.map((one) => Object.values(markOf(STRICT, one).points))).toEqual([
    [4, 6],
    [2.8, 6],
    [4, 4.2],
  ]);
  const [error] = students[2].work[CONSONANT].typeErrors;
  expect(files[2].split("\n")[error.line - 1]).toContain("spare");
});

test("marks for style and types cannot be had by hiding from the type checker", async () => {
  const tidy = solutionOf(VOWEL);
  const mistyped = tidy.replace("): boolean", "): string");
  const sources = [
    tidy.replace("}", ""),
    // It runs, but TypeScript cannot parse it.
    `${tidy}type Mask = 010;\n`,
    `// @ts-nocheck\n${mistyped}`,
    mistyped.replace("  return", "  // @ts-ignore\n  return"),
  ];
  const results = await grade(
    sources.map((source, index) => handedIn(`S${index}`, source)),
    { lab: STRICT },
  );
  expect(totals(readResults(writeResults(results), "results.json"))).toEqual([0, 2.4, 3.2, 3.2]);
});

test("a row says why a file could not be run, once however often it is graded", async () => {
  const earlier = await grade([
    handedIn("Ada", "function isAVowel() { for (;;); }"),
    handedIn("Bo", "function isAVowel( {"),
    handedIn("Cy", "function isAVowel() { for (;;) console.log(1); }"),
  ]);
  const later = await grade([], { earlier });
  expect(later.students.map(({ remarks }) => remarks)).toEqual([
    [expect.stringContaining("limit on work")],
    [expect.stringContaining("does not compile")],
    [expect.stringContaining("limit on printing")],
  ]);
});
