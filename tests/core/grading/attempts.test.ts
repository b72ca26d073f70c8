import { describe, expect, test, vi } from "vitest";
import { attemptsOf, withLmsTime } from "../../../src/core/grading/attempts.ts";
import { changesBetween } from "../../../src/core/grading/changes.ts";
import {
  countAttempt,
  mergeRows,
  removeRows,
  restoreRow,
  splitRow,
} from "../../../src/core/grading/editRows.ts";
import { fillGradebook } from "../../../src/core/grading/gradebook/fill.ts";
import { readGradebook } from "../../../src/core/grading/gradebook/read.ts";
import { withRoster } from "../../../src/core/grading/gradebook/roster.ts";
import { withMatchesMerged } from "../../../src/core/grading/gradebook/sameStudent.ts";
import { readSubmissions } from "../../../src/core/grading/intake/read.ts";
import { markOf } from "../../../src/core/grading/marks.ts";
import { attemptList } from "../../../src/core/grading/reports/attemptList.ts";
import { gradesCsv } from "../../../src/core/grading/reports/gradesCsv.ts";
import { gradingLists, listsText } from "../../../src/core/grading/reports/lists.ts";
import type { Results } from "../../../src/core/grading/results.ts";
import { readResults, writeResults } from "../../../src/core/grading/resultsFile.ts";
import { withExtensions } from "../../../src/core/grading/settle.ts";
import { skippingChecked } from "../../../src/core/grading/skipChecked.ts";
import { withoutStep, withStep } from "../../../src/core/grading/undo.ts";
import { writeHandIn } from "../../../src/core/labs/handIn.ts";
import { blackboardFiles, dropped, type Files, moodleFiles, zipOf } from "../../support/classes.ts";
import { evaluate, grade, handedIn, lab, packs } from "../../support/grading.ts";
import { BACKWARDS, RIGHT, VOWEL } from "../../support/vowelLab.ts";

const CONSONANT = "wheel/get-consonant";
const consonant = packs.get(CONSONANT).solution.source;
const [ON_TIME, LATE] = ["2026-11-03T21:00:00", "2026-11-04T09:00:00"];

function handIn(name: string, vowel: string, more = {}) {
  const work = Object.entries({ [VOWEL]: vowel, ...more }).map(([id, source]) => [
    id,
    { source, packHash: "" },
  ]);
  return writeHandIn({ lab, name, engine: "0.1.0", work: Object.fromEntries(work) }).text;
}

async function add(files: Files, earlier?: Results, to = earlier?.lab ?? lab) {
  const { submissions } = await readSubmissions(dropped(files), to, packs);
  return grade(submissions, { earlier, lab: to });
}

const summary = ({ lab, students }: Results) =>
  students.map(
    (row) => `${row.student.name}: ${markOf(lab, row).total ?? "none"}, ${attemptsOf(row).length}`,
  );
const ada = (at: string, files: Files) => ({ name: "Ada Okafor", id: 1, at, files });

describe("hand-ins that only a typed name tells apart", () => {
  const first = { "ada.json": handIn("Ada", BACKWARDS), "bo.json": handIn("Bo", RIGHT) };
  const second = { ...first, "ada (1).json": handIn("Ada", RIGHT) };

  test("a second file is a second attempt, and the same download again adds nothing", async () => {
    const earlier = await add(first);
    earlier.students[0].manual.comment = "Try capitals.";
    const later = await add(second, earlier);
    expect(summary(later)).toEqual(["Ada: 4, 2", "Bo: 4, 1"]);
    expect(later.students[0]).toMatchObject({
      manual: { comment: "Try capitals." },
      remarks: [expect.stringMatching(/2 attempts.*Only the name/)],
    });
    expect(await add(second, later)).toEqual(later);
  });

  test("an old download does not bring back old code, and says so", async () => {
    const again = await add(first, await add(second, await add(first)));
    expect(summary(again)).toEqual(["Ada: 4, 2", "Bo: 4, 1"]);
    expect(again.students[0].remarks).toContainEqual(expect.stringContaining("added last have attempt 1"));
  });

  test("two people's zips of one name are not one student's attempts", async () => {
    const zipFrom = (name: string) => ({
      "work.zip": zipOf({ "a.json": handIn(name, `// ${name}\n${RIGHT}`) }),
      "bo.json": first["bo.json"],
    });
    expect(summary(await add(zipFrom("Di"), await add(zipFrom("Cy"))))).toEqual([
      "Bo: 4, 1",
      "Cy: 4, 1",
      "Di: 4, 1",
    ]);
  });

  test("the same file under two names is one attempt", async () => {
    expect(summary(await add({ ...first, "copy.json": first["bo.json"] }))).toEqual([
      "Ada: 1, 1",
      "Bo: 4, 1",
    ]);
  });

  test("namesakes who were split stay apart, and rows that were merged stay together", async () => {
    const joined = await add(second, await add(first));
    const [row] = joined.students;
    const split = splitRow(joined, row.student.key, attemptsOf(row)[1].id);
    expect(summary(await add(second, split))).toEqual(["Ada: 1, 1", "Ada: 4, 1", "Bo: 4, 1"]);

    const apart = await add(second);
    const merged = mergeRows(apart, apart.students[0].student.key, apart.students[1].student.key);
    expect(summary(await add(second, merged))).toEqual(["Ada: 4, 2", "Bo: 4, 1"]);
    expect(merged.students[0].remarks.join()).not.toContain("have the name");
  });

  test("a removed row stays out until its student hands in something new", async () => {
    const removed = removeRows(await add(first), ["name:ada"]);
    expect(gradesCsv(await add(first, removed))).not.toContain("Ada");
    expect(summary(restoreRow(removed, "name:ada"))).toEqual(["Bo: 4, 1", "Ada: 1, 1"]);
    expect(summary(await add(second, removed))).toEqual(["Bo: 4, 1", "Ada: 4, 2"]);
  });
});

describe("an LMS's attempts", () => {
  const both = [ada(ON_TIME, { "is-vowel.ts": BACKWARDS }), ada(LATE, { "is-vowel.ts": RIGHT })];

  test("each has its own mark and time, and the instructor can count either", async () => {
    const results = await add(blackboardFiles(both));
    const [row] = results.students;
    expect(attemptList(lab, row).map(({ text, counts }) => [text, counts])).toEqual([
      ["is-vowel.ts; 2026-11-03 at 21:00; earns 1 out of 10", false],
      ["is-vowel.ts; 2026-11-04 at 09:00; late; earns 3.6 out of 10", true],
    ]);
    const chosen = countAttempt(results, row.student.key, attemptsOf(row)[0].id);
    expect(summary(await add(blackboardFiles(both), chosen))).toEqual(["Ada Okafor: 1, 2"]);
  });

  test("they go by their times, in whatever order they are added", async () => {
    const results = await add(blackboardFiles([both[0]]), await add(blackboardFiles([both[1]])));
    expect(summary(results)).toEqual(["Ada Okafor: 3.6, 2"]);
  });

  test("going back to earlier code counts it, from when it first came", async () => {
    const back = ada("2026-11-06T09:00:00", both[0].files);
    const results = await add(blackboardFiles([back]), await add(blackboardFiles(both)));
    expect(summary(results)).toEqual(["Ada Okafor: 1, 2"]);
    expect(summary(await add(blackboardFiles([...both, back])))).toEqual(summary(results));
  });

  test("one file sent again, or a damaged one, makes nothing late", async () => {
    const whole = await add(
      blackboardFiles([ada(ON_TIME, { "is-vowel.ts": RIGHT, "get-consonant.ts": consonant })]),
    );
    const partly = await add(blackboardFiles([ada(LATE, { "is-vowel.ts": RIGHT })]), whole);
    const damaged = await add(blackboardFiles([ada("2026-11-05T09:00:00", { "work.zip": "PK" })]), partly);
    expect(summary(damaged)).toEqual(["Ada Okafor: 10, 3"]);
    expect(damaged.students[0].remarks.join("\n")).toMatch(/Attempt 2 counts.*Attempt 3: work\.zip/s);
  });

  test("a worksheet's time goes to the latest attempt, unless the worksheet is older than that", async () => {
    const [first] = (await add(moodleFiles([both[0]]))).students;
    const earlier = { ...(await grade([])), students: [withLmsTime(first, ON_TIME)] };
    const [row] = (await add(moodleFiles([both[1]]), earlier)).students;
    expect(withLmsTime(row, ON_TIME)).toBe(row);
    expect(attemptsOf(withLmsTime(row, LATE)).map(({ arrival }) => arrival.at)).toEqual([ON_TIME, LATE]);
  });

  test("a worksheet that comes before the work it timed is remarked on, and its time then goes to that work", async () => {
    const timed = (results, at) =>
      withExtensions({ ...results, students: [withLmsTime(results.students[0], at)] }, []);
    const untimed = await add(moodleFiles([both[0]]));
    expect(listsText(gradingLists(untimed))).toMatch(/grading worksheet.*\n {2}Ada Okafor/);
    const ahead = timed(timed(timed(untimed, ON_TIME), LATE), LATE);
    expect(ahead.students[0].remarks.join()).toContain("later than it was (2026-11-03 at 21:00)");
    expect(timed(ahead, ON_TIME).students[0].remarks).toEqual([]);

    const reopened = readResults(writeResults(ahead), "results.json");
    const [row] = timed(await add(moodleFiles([both[1]]), reopened), LATE).students;
    expect(attemptsOf(row).map(({ arrival }) => arrival.at)).toEqual([ON_TIME, LATE]);
    expect(row.remarks).toEqual(["There are 2 attempts. The latest counts."]);
  });

  test("a group that version 1 named after another team's member has its mark back with the download", async () => {
    const files = { "Team A_85_assignsubmission_file/is-vowel.ts": RIGHT };
    const results = await add(files);
    const [{ attempts: _, ...row }] = results.students;
    const old = { ...results, students: [{ ...row, student: { ...row.student, name: "Bea Roy" } }] };
    const sheet =
      "Identifier,Full name,Status,Group,Grade,Maximum grade\nParticipant 85,Bea Roy,,Team B,,10.00\nParticipant 96,Ann Ng,,Team A,,10.00\n";
    const book = readGradebook(new TextEncoder().encode(sheet), "sheet.csv");
    const [{ student }] = withRoster(await add(files, old), book).students;
    expect(student).toMatchObject({ name: "Team A", members: ["96"] });
  });

  test("an anonymous download of the same work takes the names out of remarks and files", async () => {
    const named = await add({ "Ada Okafor_7_assignsubmission_file/okafor.json": handIn("Bo Lind", RIGHT) });
    expect(gradesCsv(named)).toContain("Bo Lind");
    const blind = await add(
      { "Participant_7_assignsubmission_file/okafor.json": handIn("Bo Lind", RIGHT) },
      named,
    );
    expect(summary(blind)).toEqual(["Participant 7: 4, 1"]);
    expect(writeResults(blind)).not.toMatch(/okafor|lind/i);
  });

  test("a deadline that is taken away leaves no blank in the changes", async () => {
    const before = await add(blackboardFiles([both[1]]));
    const after = { ...before, lab: { ...lab, due: undefined } };
    expect(changesBetween(before, after)[0].text).toMatch(/Lateness: 1 day late → none$/);
  });

  test("namesakes are told apart by id in the lists", async () => {
    const pair = (source) => moodleFiles([both[1], { ...both[1], id: 2, files: { "is-vowel.ts": source } }]);
    const before = await add(pair(BACKWARDS));
    expect(listsText(gradingLists(before))).toMatch(/Ada Okafor \(1\): 2 sub.*\n {2}Ada Okafor \(2\): 2 sub/);
    expect(changesBetween(before, await add(pair(RIGHT), before)).at(-1).text).toBe(
      "Ada Okafor (2), Total: 1 → 4",
    );
  });

  test("a merged row is not said to be ungraded, and a removed one is", async () => {
    const apart = await add({ "a.json": handIn("Ada", RIGHT), "b.json": handIn("Bo", BACKWARDS) });
    const lastChange = (after) => changesBetween(apart, after).at(-1).text;
    expect(lastChange(mergeRows(apart, "name:ada", "name:bo"))).toBe("Bo, Total: 1 → merged into Ada");
    expect(lastChange(removeRows(apart, ["name:bo"]))).toBe("Bo, Total: 1 → not graded");
  });

  test("an e-mailed hand-in takes the place of a damaged file, also when the zip is added again", async () => {
    const canvas = { "okaforada_5512_90210_hand-in.json": handIn("Ada", RIGHT).slice(0, 90) };
    const apart = await add({ "mail.json": handIn("Ada Okafor", RIGHT) }, await add(canvas));
    const merged = await add(canvas, mergeRows(apart, "name:adaokafor", "canvas:5512"));
    expect(summary(merged)).toEqual(["okaforada: 4, 2"]);
    const [row] = merged.students;
    const parted = attemptsOf(row).map(({ id }) => splitRow(merged, "canvas:5512", id).students);
    expect(
      parted.map((rows) => rows.map((one) => [one.student.lmsId, markOf(lab, one).total]).sort()),
    ).toEqual(
      Array(2).fill([
        [undefined, 4],
        ["5512", 0],
      ]),
    );
  });
});

test("an exercise that leaves the lab and comes back has everyone's code, even what came meanwhile", async () => {
  const without = { ...lab, exercises: lab.exercises.slice(0, 1) };
  const first = await add({ "ada.json": handIn("Ada", RIGHT, { [CONSONANT]: consonant }) });
  const late = {
    "bo.json": handIn("Bo", RIGHT, { [CONSONANT]: consonant }),
    "Cy/is-vowel.ts": RIGHT,
    "Cy/get-consonant.ts": consonant,
  };
  const saved = writeResults(await add(late, await grade([], { earlier: first, lab: without })));
  const back = await grade([], { earlier: readResults(saved, "results.json") });
  expect(summary(back)).toEqual(["Ada: 10, 1", "Bo: 10, 1", "Cy: 10, 1"]);
  expect(back.students.flatMap(({ remarks }) => remarks)).toEqual([]);
});

test("adding one student's work checks and changes nobody else's", async () => {
  const strict = { ...lab, style: 20 };
  const earlier = await grade([handedIn("Ada", `${RIGHT}type Mask = 010;\n`)], { lab: strict });
  const checking = vi.fn(evaluate);
  const later = await grade([handedIn("Bo", RIGHT)], {
    lab: strict,
    earlier,
    evaluate: skippingChecked(earlier, checking),
  });
  expect(changesBetween(earlier, later).map(({ student }) => student.name)).toEqual(["Bo"]);
  expect([summary(later)[0], checking.mock.calls.length]).toEqual(["Ada: 3.2, 1", 1]);
});

test("a merge keeps both comments, both extensions and the mark for the code that counts, and can be undone", async () => {
  const late = { arrival: { kind: "time", at: LATE } } as const;
  const graded = await grade([handedIn("Ada", BACKWARDS, late), handedIn("ada o", RIGHT, late)]);
  const results = withExtensions(graded, [{ student: "ada o", key: "ada o", at: "2026-11-05T12:00" }]);
  results.students[0].manual = { points: { [VOWEL]: 2 }, comment: "First." };
  results.students[1].manual = { points: { [VOWEL]: 3 }, comment: "Second." };
  const history = withStep({ results, steps: [] }, "Merged", mergeRows(results, "Ada", "ada o"));
  expect(summary(history.results)).toEqual(["Ada: 3, 2"]);
  const [merged] = history.results.students;
  expect(merged.manual.comment).toBe("First.\nSecond.");

  merged.manual = { ...merged.manual, comment: `${merged.manual.comment}\nTyped later.` };
  const { results: back, changes } = withoutStep(structuredClone(history));
  expect(back.students.map(({ manual }) => manual.comment)).toEqual(["First.\nTyped later.", "Second."]);
  expect(changes).toContain("Ada, Total: 3 → 1.8");
});

test("work that is matched to a row which another has by its id becomes that student's attempt", async () => {
  const damaged = await add({ "okaforada_5512_90210_hand-in.json": handIn("Ada", RIGHT).slice(0, 90) });
  const results = await add({ "mail.json": handIn("Ada Okafor", RIGHT) }, damaged);
  const book = readGradebook(Buffer.from('Student,ID,Lab 6 (1)\n"Okafor, Ada",5512,\n'), "book.csv");
  expect(withMatchesMerged(results, book, {})).toBe(results);
  const merged = withMatchesMerged(results, book, { confirmed: { "name:adaokafor": "5512" } });
  expect(Buffer.from(fillGradebook(book, merged).bytes).toString()).toContain("5512,4.00");
});

test("a student's deadline is the latest of the lab's, the worksheet's and a file's", async () => {
  const pupils = ["Ada", "Bo", "Cy"].map((name, id) => ({
    name,
    id: id + 1,
    files: { "is-vowel.ts": RIGHT },
  }));
  const worksheet = `Identifier,Full name,Status,Grade,Last modified (submission)
Participant 1,Ada,"Submitted - Extension granted until: Friday, 6 November 2026, 11:59 PM",,"Friday, 6 November 2026, 9:00 AM"
Participant 2,Bo,"Submitted - Extension granted until: Wednesday, 4 November 2026, 11:59 PM",,"Friday, 6 November 2026, 9:00 AM"
Participant 3,Cy,Submitted,,"Friday, 6 November 2026, 9:00 AM"
`;
  const listed = withExtensions(await add(moodleFiles(pupils)), [{ student: "Bo", at: "2026-11-05T23:59" }]);
  const results = withRoster(listed, readGradebook(Buffer.from(worksheet), "book.csv"));
  expect(summary(await grade([], { earlier: results }))).toEqual(["Ada: 4, 1", "Bo: 3.6, 1", "Cy: 2.8, 1"]);
  expect(results.extensions.map(({ student, from }) => [student, from])).toEqual([
    ["Bo", undefined],
    ["Ada", "Moodle"],
    ["Bo", "Moodle"],
  ]);
});

test("a download with a hundred of one student's hand-ins has only the last few checked", async () => {
  const copies = Array.from({ length: 100 }, (_, copy) => [
    `a (${copy}).json`,
    handIn("Ada", `// ${copy}\n${RIGHT}`),
  ]);
  const { submissions } = await readSubmissions(
    dropped(moodleFiles([ada(ON_TIME, Object.fromEntries(copies))])),
    lab,
    packs,
  );
  const [{ earlier, sources }] = submissions;
  const copyIn = (work) => Number(/\d+/.exec(work[VOWEL].source));
  expect([...earlier.map((one) => copyIn(one.sources)), copyIn(sources)]).toEqual(
    Array.from({ length: 21 }, (_, index) => 79 + index),
  );
});
