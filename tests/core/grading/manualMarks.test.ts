import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { attemptsOf } from "../../../src/core/grading/attempts.ts";
import { countAttempt } from "../../../src/core/grading/editRows.ts";
import { editBetween, joinComments, joinEdits, withEdit } from "../../../src/core/grading/manualEdit.ts";
import { allAnswered, answered, contextOf, TOTAL, withMark } from "../../../src/core/grading/manualMarks.ts";
import { markOf } from "../../../src/core/grading/marks.ts";
import { feedbackText } from "../../../src/core/grading/reports/feedback.ts";
import { extensionLists, questionsList } from "../../../src/core/grading/reports/lists.ts";
import type { Results } from "../../../src/core/grading/results.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { withExtensions, withoutExtensions } from "../../../src/core/grading/settle.ts";
import { grade, handedIn, lab } from "../../support/grading.ts";
import { BACKWARDS, RIGHT, VOWEL } from "../../support/vowelLab.ts";

const worth = (vowel: number, consonant: number) => ({
  ...lab,
  exercises: lab.exercises.map(({ id }) => ({ id, points: id === VOWEL ? vowel : consonant })),
});
const totals = (results: Results) => results.students.map((row) => markOf(results.lab, row).total);
const asked = (results: Results) => questionsList(results)[1];

async function marked(box: string, points: number) {
  const results = await grade([handedIn("Ada", BACKWARDS)], { lab: worth(8, 12) });
  const [row] = results.students;
  row.manual = withMark(row.manual, box, points, contextOf(results.lab, row, box));
  return results;
}

describe("a total of 19 out of 20", () => {
  test.each([
    [50, worth(20, 30), 47.5, 19],
    [16, worth(8, 8), 15.2, undefined],
  ])("is held when the lab becomes out of %d", async (outOf, changed, scaled, kept) => {
    const results = await grade([], { earlier: await marked(TOTAL, 19), lab: changed });
    expect(asked(results)).toEqual([
      `Ada: The total was set to 19 out of 20, but it is now out of ${outOf}.`,
    ]);
    expect(feedbackText(results, results.students[0])).toMatch(
      /^Lab 6: not marked yet\. Your instructor has yet to/,
    );
    const outcomes = [results, allAnswered(results, "scale"), allAnswered(results, "keep")];
    expect(outcomes.flatMap(totals)).toEqual([undefined, scaled, kept]);
    expect(totals(await grade([], { earlier: results, lab: worth(8, 12) }))).toEqual([19]);
  });

  test("is above its maximum only when that one mark is kept so", async () => {
    const results = await grade([], { earlier: await marked(TOTAL, 19), lab: worth(8, 8) });
    const [row] = results.students;
    row.manual = answered(results.lab, row, markOf(results.lab, row).questions[0], "keep");
    expect(totals(readResults(writeResults(results), "results.json"))).toEqual([19]);
  });

  test("is held when other exercises make up the same points", async () => {
    const one = { ...lab, exercises: [{ id: VOWEL, points: 20 }] };
    const results = await grade([], { earlier: await marked(TOTAL, 19), lab: one });
    expect(asked(results)).toEqual([expect.stringContaining("exercises have changed")]);
  });

  test("is not made a mark for new code by scaling, and counts again with the old code", async () => {
    const later = await grade([handedIn("Ada", RIGHT)], {
      earlier: await marked(TOTAL, 19),
      lab: worth(4, 6),
    });
    const scaled = allAnswered(later, "scale");
    expect(asked(scaled)).toEqual(["Ada: The total was set to 9.5 out of 10, but other work counts now."]);
    expect(totals(countAttempt(scaled, "Ada", attemptsOf(scaled.students[0])[0].id))).toEqual([9.5]);
  });
});

test("an exercise's mark is held only for a change to that exercise", async () => {
  const earlier = await marked(VOWEL, 5);
  const sources = { "wheel/get-consonant": { file: "a.ts", source: "function getConsonant() {}" } };
  const other = await grade([handedIn("Ada", "", { sources })], { earlier, lab: worth(8, 2) });
  expect(totals(other)).toEqual([5]);
  expect(totals(await grade([handedIn("Ada", RIGHT)], { earlier, lab: earlier.lab }))).toEqual([undefined]);
});

describe("stored results", () => {
  const first = readFileSync("tests/samples/results-v1.json", "utf8");
  const open = (text: string) => readResults(text, "results.json");

  test("of version 1 regrade to the same marks, and their marks and extensions know their context", async () => {
    const earlier = open(first);
    expect(earlier.extensions).toEqual([{ student: "Bo", key: "Bo", at: "2026-11-05T23:59" }]);
    expect(totals(await grade([], { earlier }))).toEqual([3.6, 3]);
    expect(totals(allAnswered(await grade([], { earlier, lab: worth(8, 12) }), "scale"))).toEqual([7.2, 6]);
  });

  test.each([
    ['"comment":"Close."', '"total":19,"comment":"Close."', "The total was set to 19, but it is out of 10."],
    [
      /"remarks":\[\](?=.*Close)/,
      '"remarks":["The work has changed since it was given a manual mark."]',
      "other work",
    ],
  ])("of version 1 put a mark that cannot be right in question (%#)", (from, to, question) => {
    expect(asked(open(first.replace(from, to)))).toEqual([expect.stringContaining(question)]);
  });

  test("of version 2 open whole", () => {
    const text = readFileSync("tests/samples/results-v2.json", "utf8");
    const results = open(text);
    expect(totals(results)).toEqual([1, undefined]);
    expect(results.removed.map(({ student }) => student.name)).toEqual(["Cy"]);
    expect(JSON.parse(writeResults(results))).toMatchObject({
      ...JSON.parse(text),
      version: results.version,
    });
  });
});

describe("extensions", () => {
  const late = { arrival: { kind: "time", at: "2026-11-06T09:00:00" } } as const;
  const until = (student: string, day: number, from?: string) => ({
    student,
    at: `2026-11-0${day}T23:59`,
    from,
  });
  const pair = () => grade([handedIn("Ada", RIGHT, late), handedIn("Bo", RIGHT, late)]);

  test("add up, the latest counts, and a file's own date can be corrected", async () => {
    const first = withExtensions(await pair(), [until("Ada", 6, "a.csv")]);
    const second = withExtensions(first, [until("Bo", 5, "b.csv"), until("Ada", 4, "b.csv")]);
    expect(totals(await grade([], { earlier: readResults(writeResults(second), "results.json") }))).toEqual([
      4, 3.6,
    ]);
    expect(totals(withoutExtensions(second, [second.extensions[0]]))).toEqual([3.2, 3.6]);
    expect(totals(withExtensions(second, [until("bo", 4, "b.csv")]))).toEqual([4, 3.2]);
  });

  test("one that is not after the deadline is listed for the instructor, and never told to the student", async () => {
    const early = withExtensions(await pair(), [until("Ada", 1)]);
    const extended = withExtensions(early, [until("Ada", 6)]);
    const undated = await grade([], { earlier: extended, lab: { ...lab, due: undefined, late: undefined } });
    for (const results of [early, undated]) {
      expect(feedbackText(results, results.students[0])).not.toContain("exten");
      expect(extensionLists(results).flatMap(([, items]) => items)).toEqual([
        expect.stringContaining("changes nothing"),
      ]);
    }
  });
});

describe("two markers", () => {
  test.each([
    ["", "Good.", "Nice.", "Good.\nNice."],
    ["Ni", "Good.\nNi", "Nice.", "Good.\nNice."],
    ["Hello", "Hello there", "Hello you", "Hello there\nHello you"],
    ["Old", "Old\nTheirs", "", "Theirs"],
    ["Ni", "Nice.", "Nice.", "Nice."],
  ])("change %j to %j and to %j", (was, theirs, mine, joined) => {
    expect(joinComments(was, theirs, mine)).toBe(joined);
  });

  test("an edit carries what each of its marks was for, and leaves the other boxes alone", async () => {
    const [{ manual }] = (await marked(TOTAL, 19)).students;
    const blank = { points: {}, comment: "" };
    const edit = joinEdits(editBetween(blank, manual), editBetween(manual, { ...manual, comment: "Mine." }));
    expect(withEdit({ points: { [VOWEL]: 1 }, comment: "Theirs." }, edit)).toEqual({
      ...manual,
      points: { [VOWEL]: 1 },
      comment: "Theirs.\nMine.",
    });
  });
});
