import { describe, expect, test } from "vitest";
import { readExtensions } from "../../../src/core/grading/extensions.ts";
import { fillGradebook } from "../../../src/core/grading/gradebook/fill.ts";
import { lmsExtensions } from "../../../src/core/grading/gradebook/lmsExtensions.ts";
import { readGradebook } from "../../../src/core/grading/gradebook/read.ts";
import { withRoster } from "../../../src/core/grading/gradebook/roster.ts";
import { readSubmissions } from "../../../src/core/grading/intake/read.ts";
import { reportFiles } from "../../../src/core/grading/reports/reportFiles.ts";
import { findSimilar } from "../../../src/core/grading/similarity.ts";
import { writeHandIn } from "../../../src/core/labs/handIn.ts";
import { canvasFiles, dropped, type Files, moodleFiles } from "../../support/classes.ts";
import { grade, lab, packs } from "../../support/grading.ts";
import { BACKWARDS, RIGHT, VOWEL } from "../../support/vowelLab.ts";

const ON_TIME = "Tuesday, 3 November 2026, 9:15 PM";
const LATE = "Wednesday, 4 November 2026, 9:15 AM";
const FRIDAY = "Friday, 6 November 2026, 11:59 PM";

const handIn = (name: string, source = RIGHT, forLab = lab, id = VOWEL) =>
  writeHandIn({ lab: forLab, name, engine: "0", work: { [id]: { source, packHash: "a" } } }).text;
const pupil = (name: string, id: number, source = RIGHT) => ({ name, id, files: { "is-vowel.ts": source } });
const intake = (files: Files, options = {}) => readSubmissions(dropped(files), lab, packs, options);
const bookOf = (text: string) => readGradebook(Buffer.from(text), "book.csv");
const csv = (...rows: string[]) => rows.map((row) => `"${row.replaceAll("|", '","')}"\n`).join("");

async function filled(files: Files, text: string, options = {}, comment = "") {
  const book = bookOf(text);
  const results = withRoster(await grade((await intake(files)).submissions), book, options);
  for (const { manual } of results.students) manual.comment = comment;
  const outcome = fillGradebook(book, results, options);
  const after = readGradebook(outcome.bytes, "book.csv");
  const column = (header: string) =>
    after.rows.filter(({ raw }) => raw).map(({ cells }) => cells[after.headers.indexOf(header)]);
  return {
    ...outcome,
    results,
    marks: column(outcome.column),
    cells: column,
    said: outcome.notes.join("\n"),
  };
}

describe("Moodle's groups", () => {
  const ENGLISH =
    "Identifier|Full name|Status|Group|Grade|Maximum grade|Last modified (submission)|Feedback comments";
  const worksheet = (head = ENGLISH) =>
    csv(
      head,
      `Participant 1|Ada Okafor|Submitted|R&D: 1.1||10.00|${ON_TIME}|`,
      `Participant 2|Bo Lind|Submitted|R&D: 1.1||10.00|${ON_TIME}|`,
      `Participant 3|Cy Moss|Submitted|R&D: 11||10.00|${LATE}|`,
      "Participant 4|Di Park|No submission|Default group||10.00|-|",
    );
  const teams = moodleFiles([
    { name: "RD 1.1", id: 3, files: { "a.json": handIn("Ada Okafor") } },
    pupil("RD 11", 1),
  ]);

  test.each([
    [ENGLISH, {}],
    ["Tunnus|Nimi|Olek|Rühm|Hinne|Suurim|Muudetud|Sõnad", { column: "Hinne", commentColumn: "Sõnad" }],
  ])("every member gets the mark, comment and time, whatever the group's id (%#)", async (head, options) => {
    const { marks, cells, results, missing, groups } = await filled(teams, worksheet(head), options, "Good");
    expect(marks).toEqual(["4.00", "4.00", "3.60", ""]);
    expect(cells(head.split("|").at(-1))).toEqual([...Array(3).fill("<p>Good</p>"), ""]);
    expect(missing).toEqual(["Di Park (4)"]);
    expect(groups).toContain("RD 1.1: Ada Okafor (1) and Bo Lind (2)");
    const team = results.students.find(({ student }) => student.name === "RD 1.1");
    expect([team.student.lmsId, team.student.members, team.remarks]).toEqual([undefined, ["1", "2"], []]);
  });

  test("the default group has no id, and an older Moodle has a folder for each member", async () => {
    const files = {
      "Default group_assignsubmission_file_is-vowel.ts": BACKWARDS,
      ...moodleFiles([pupil("RD 1.1-Ada Okafor", 1), pupil("RD 1.1-Bo Lind", 2)]),
    };
    expect((await filled(files, worksheet())).marks).toEqual(["4.00", "4.00", "", "1.00"]);
  });

  test.each([ENGLISH, ENGLISH.replace("Group", "City")])(
    "a group that the worksheet lacks takes nobody's row (%#)",
    async (head) => {
      const { marks, unmatched, said, missing } = await filled(
        moodleFiles([pupil("Zebras", 3)]),
        worksheet(head),
      );
      expect([marks.join(""), unmatched, missing]).toEqual(["", ["Zebras (3)"], ["Di Park (4)"]]);
      expect(said).toMatch(/another name beside the number of Zebras.*Moodle has work from Ada/s);
    },
  );

  test("a member's own hand-in holds back that row alone", async () => {
    const { marks, sharing } = await filled({ ...teams, "bo.json": handIn("Bo Lind") }, worksheet());
    expect(marks).toEqual(["4.00", "", "3.60", ""]);
    expect(sharing).toEqual([{ rowId: "2", name: "Bo Lind", students: ["name:bolind", "moodle:3"] }]);
  });
});

describe("Canvas", () => {
  const BOOK = csv("Student|ID|Lab 6 (1)", "Okafor, Ada|511|", "Li, Bo|512|", "Moss, Cy|513|EX");

  test("a group's other members cannot be known, until they are matched by hand", async () => {
    const files = canvasFiles([pupil("Lions", 512)]);
    const alone = await filled(files, BOOK);
    expect(alone.cells("ID")).toEqual(["512"]);
    expect(alone.said).toMatch(/group work.*lions for Li, Bo \(512\)/);
    const both = await filled(files, BOOK, { confirmed: { "canvas:512": ["511", "512", "9"] } });
    expect(both.marks).toEqual(["4.00", "4.00"]);
    expect(both.said).toMatch(/matched by hand to 9, but no row/);
    expect(both.said).not.toContain("group work");
  });

  test("an e-mailed hand-in and a damaged file share a row, which stays empty until one gives way", async () => {
    const files = { "okaforada_511_90210_a.zip": "PK", "ada.json": handIn("Ada Okafor") };
    const outcome = await filled(files, BOOK);
    expect(outcome).toMatchObject({
      marks: [],
      sharing: [{ rowId: "511", name: "Okafor, Ada", students: ["name:adaokafor", "canvas:511"] }],
      toConfirm: [{ rowId: undefined }],
    });
    expect((await filled(files, BOOK, { confirmed: { "name:adaokafor": "511" } })).marks).toEqual([]);
    expect((await filled(files, BOOK, { confirmed: { "canvas:511": "" } })).marks).toEqual(["4.00"]);
  });

  test("an excused student who is matched by name is not said to be filled in", async () => {
    const { marks, toConfirm } = await filled({ "cy.json": handIn("Cy Moss") }, BOOK);
    expect({ marks, toConfirm }).toMatchObject({ marks: [], toConfirm: [{ rowId: undefined }] });
  });

  test("anonymous work fills no row, even where its id looks like one, and nobody is called missing", async () => {
    const outcome = await filled({ "anon_511_90210_is-vowel.ts": RIGHT }, BOOK);
    expect(outcome).toMatchObject({ filled: 0, missing: [], unmatched: [] });
    expect(outcome.said).toContain("SpeedGrader");
  });
});

describe("anonymous marking", () => {
  const files = {
    "lab-6-ada-okafor-hand-in.json": handIn("Ada Okafor"),
    "Okafor/is-vowel.ts": BACKWARDS,
    "ada.okafor": "",
  };
  const HEAD = "Grade|Maximum grade|Last modified (submission)";
  const moodle = moodleFiles([{ name: "Participant", id: 7, files }]);

  test.each([
    [
      "Moodle",
      moodle,
      csv(`Identifier|Status|${HEAD}`, `Participant 7|Draft (not submitted)||10.00|${ON_TIME}`),
    ],
    [
      "Moodle, for staff who may see names",
      moodle,
      csv(
        `Identifier|Full name|Status|${HEAD}`,
        `Participant 7|Ada Okafor|Draft (not submitted)||10.00|${ON_TIME}`,
      ),
    ],
    [
      "Canvas",
      { "anon_aB3xZ_90210_okafor.json": handIn("Ada Okafor"), "anon_aB3xZ_90211_okafor.pdf": "%PDF-" },
      csv("Student|ID|Lab 6 (1)", "Okafor, Ada|511|N/A"),
    ],
  ])("no name is anywhere: %s", async (lms, given, book) => {
    const { results, bytes: _, marks, ...lists } = await filled(given, book);
    const everything = [...reportFiles(results, await findSimilar(results, packs)), lists];
    expect(JSON.stringify(everything)).not.toMatch(/okafor|\bada\b/i);
    expect(results.students[0].student.name).toBe(lms === "Canvas" ? "Anonymous aB3xZ" : "Participant 7");
    expect(results.students[0].remarks.join()).toMatch(/file \d/);
    expect(marks).toEqual(lms === "Canvas" ? [] : ["4.00"]);
  });

  test("Moodle's is known in another language, and from the worksheet for groups", async () => {
    const classOf = (name: string, ids: number[]) => moodleFiles(ids.map((id) => ({ name, id, files })));
    for (const read of [
      intake(classOf("Teilnehmerin", [1])),
      intake(classOf("Osaleja", [1, 2, 3, 4])),
      intake(classOf("Lions", [1]), { isAnonymous: true }),
    ])
      expect(JSON.stringify(await read)).not.toMatch(/okafor/i);
    expect(JSON.stringify(await intake(classOf("Ada Okafor", [1, 2])))).toContain("typedName");
  });
});

test("a Moodle comment is text, and a draft and a mark that would be replaced are named", async () => {
  const { cells, said } = await filled(
    moodleFiles([pupil("Ada Okafor", 1)]),
    csv(
      "Identifier|Full name|Status|Grade|Maximum grade|Feedback comments",
      "Participant 1|Ada Okafor|Draft (not submitted) - |9.00|10.00|",
    ),
    {},
    "- Use Array<string> if (a<b)\r\n  && &lt;",
  );
  expect(cells("Feedback comments")).toEqual([
    "<p>- Use Array&lt;string&gt; if (a&lt;b)<br>&nbsp;&nbsp;&amp;&amp; &amp;lt;</p>",
  ]);
  expect(said).toMatch(/only a draft, never submitted, from Ada.*replace a different mark for Ada/s);
});

describe("Moodle's own extensions", () => {
  test("come from the status or a column, the latest first, and one that cannot be read is noted", async () => {
    const book = csv(
      "Identifier|Full name|Status|Due date|Cut-off date|Extension due date|Grade|Feedback comments",
      `Participant 1|A|Submitted\nExtension granted until: ${FRIDAY}\n|||||`,
      `Participant 2|B|No submission - Assignment is overdue by: 2 days - Extension granted until: ${LATE} -  - |${ON_TIME}||||`,
      `Participant 3|C|Submitted - 1 day 9 hours late|${LATE}|${FRIDAY}|||See me: ${FRIDAY}`,
      `Participant 4|D|Submitted|${ON_TIME}||${FRIDAY}||`,
      "Participant 5|E|Submitted - Extension granted until: 6/11/26|||||",
      "Participant 6|F|Submitted|||-||",
    );
    expect(lmsExtensions(bookOf(book))).toEqual([
      { student: "1", at: "2026-11-06T23:59" },
      { student: "2", at: "2026-11-04T09:15" },
      { student: "3", at: "2026-11-04T09:15" },
      { student: "4", at: "2026-11-06T23:59" },
    ]);
    const { notes } = await filled(moodleFiles([pupil("A", 1)]), book);
    expect(notes.filter((note) => note.includes("cannot be read"))).toEqual([
      expect.stringMatching(/^E \(5\).*"6\/11\/26"/),
    ]);
  });

  test("are found where a spreadsheet has moved the status", () => {
    const book = csv("Identifier|Grade|Status", `Participant 1||Extension granted until: ${FRIDAY}`);
    expect(lmsExtensions(bookOf(book))).toEqual([{ student: "1", at: "2026-11-06T23:59" }]);
  });

  test("are found in another language, with no column named", () => {
    const day = (date: number) => `Freitag, ${date}. November 2026, 23:59`;
    const book = csv(
      "ID|Name|Abteilung|Status|Beginn|Fällig|Letzte|Bewertung|Bestwertung|Abgabe",
      `Teilnehmer/in1|A||Abgegeben - Verlängert bis: ${day(13)}||${day(6)}|${day(27)}||10,00|${day(20)}`,
      `Teilnehmer/in2|B||Abgegeben||${day(6)}|${day(27)}||10,00|${day(20)}`,
    );
    expect(lmsExtensions(bookOf(book))).toEqual([
      { student: "1", at: "2026-11-13T23:59" },
      { student: "2", at: "2026-11-06T23:59" },
    ]);
  });
});

describe("a file of extensions", () => {
  test.each([
    "student,due,extended to\nNia,2026-11-03 23:59,2026-11-06 09:00",
    "student,new_deadline,deadline\nNia,2026-11-06 09:00,2026-11-03",
    "student,date,time\nNia,2026-11-06,09:00",
    "time,student,Due date\n9 AM,Nia,6 Nov 2026",
    "student,date,at\nNia,2026-11-06,09:00",
    "student,due,time,new date,new time\nNia,2026-11-03,23:59,2026-11-06,09:00",
    "student,date,due,extension\nNia,2026-11-01,2026-11-06 09:00,yes",
    "Timestamp,student,due,reason\n10/30/2026 10:00:00,Nia,2026-11-06 09:00,ill until 2027",
    "- { student: Nia, due: 2026-11-06, time: 09:00 }",
  ])("gives the right time from %j", (text) => {
    expect(readExtensions(text, text.startsWith("-") ? "e.yaml" : "e.csv")).toEqual([
      { student: "Nia", at: "2026-11-06T09:00" },
    ]);
  });

  test.each([
    ["student,due,agreed\nNia,2026-11-03,2026-11-06", '"due" and "agreed"'],
    ["student,due,agreed\nNia,2026-11-03,6/11/2026", '"due" and "agreed"'],
    ["student,until,new due\nNia,2026-11-05,2026-11-06", '"until" and "new due"'],
    ["student,due,extension\nNia,2026-11-03,2 days", '"extension" and "due"'],
    ["student,due,time\nNia,2026-11-06 23:59,09:00", 'e.csv:2: The columns "due" and "time"'],
    ["student,date,time\nNia,2026-11-06,noon", '"2026-11-06 noon" is not a date and time'],
  ])("says what is in doubt in %j", (text, message) => {
    expect(() => readExtensions(text, "e.csv")).toThrow(message);
  });
});

describe("work for another lab", () => {
  const other = { ...lab, id: "lab-5", title: "Lab 5" };
  const wrong = handIn("", "// mine", other, "guess/hint");
  const classOf = (...texts: string[]) =>
    intake(
      Object.fromEntries(
        texts.map((text, index) => [`S${index}_${index}_assignsubmission_file/a.txt`, text]),
      ),
    );

  test("is refused, by its name", async () => {
    await expect(classOf(wrong, wrong, "")).rejects.toThrow(
      "2 of the 3 students handed in “Lab 5”, not “Lab 6”",
    );
    await expect(classOf(wrong, wrong, wrong, wrong, handIn(""))).rejects.toThrow("another lab");
    await expect(classOf("let a;", "let b;", "let c;")).rejects.toThrow("none of the 3 students");
  });

  test.each([
    ["one student's", [wrong]],
    ["a few students'", [wrong, wrong, handIn("")]],
    ["this lab's under another name", [handIn("", RIGHT, other), handIn("", RIGHT, other)]],
  ])("is a remark when it is %s", async (_, texts) => {
    expect((await classOf(...texts)).submissions[0].remarks.join()).toContain('another lab, "Lab 5"');
  });
});
