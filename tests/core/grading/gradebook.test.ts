import { describe, expect, test } from "vitest";
import { csvText } from "../../../src/core/base/csv.ts";
import { faultReport } from "../../../src/core/checks/report.ts";
import { emptyResults } from "../../../src/core/grading/grade.ts";
import { fillGradebook } from "../../../src/core/grading/gradebook/fill.ts";
import { readMoodleTime } from "../../../src/core/grading/gradebook/moodleTime.ts";
import { readGradebook } from "../../../src/core/grading/gradebook/read.ts";
import { withRoster } from "../../../src/core/grading/gradebook/roster.ts";
import type { Results, StudentResult } from "../../../src/core/grading/results.ts";
import type { Lms } from "../../../src/core/grading/submission.ts";
import { readLab } from "../../../src/core/labs/labFile.ts";

const ID = "wheel/is-vowel";
const lab = readLab(`title: Lab 6\nexercises: [{ id: ${ID}, points: 10 }]`, "lab.yaml", new Map([[ID, {}]]));

function marked(
  lms: Lms | undefined,
  lmsId: string,
  name: string,
  points = 7.5,
  comment = "",
): StudentResult {
  const manual = { points: { [ID]: points }, comment };
  return {
    student: { key: lmsId, name, lms, lmsId },
    arrival: { kind: "unknown" },
    work: {},
    remarks: [],
    manual,
  };
}

function resultsOf(...students: StudentResult[]): Results {
  return { ...emptyResults(lab), students };
}

const read = (text: string) => readGradebook(Buffer.from(text), "export.csv");

function fill(text: string, students: StudentResult[], options = {}) {
  const filled = fillGradebook(read(text), resultsOf(...students), options);
  return { ...filled, text: Buffer.from(filled.bytes).toString() };
}

describe("Canvas", () => {
  const HEAD = `Student,ID,SIS Login ID,Section,Lab 60 (4820),Lab 6 (4821),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,10.00,(read only)
`;
  const EXPORT = `${HEAD}"Okafor, Nia",5512,007,A,4.00,,80.00
"Li, Wei",5513,wli,A,,EX,
"Li, Wei",5514,wli2,A,,9.00,90.00
"Student, Test",9999,x,A,,,
`;
  const nia = marked("canvas", "5512", "okafornia");

  test("only graded rows go back, with no new column, and everyone else is listed", () => {
    const filled = fill(EXPORT, [nia, marked("canvas", "5513", "liwei"), marked("canvas", "1", "Wei Li")]);
    expect(filled.text).toBe(`${HEAD}"Okafor, Nia",5512,007,A,4.00,7.50,80.00\n`);
    expect(filled).toMatchObject({ filled: 1, unmatched: ["Wei Li (1)"], missing: ["Li, Wei (5514)"] });
    expect(filled.notes).toEqual(["Li, Wei (5513) was not filled in: the gradebook says EX."]);
  });

  test("a classroom's student with no hand-in is missing as in file grading, until a mark is entered", () => {
    const absent = (id: string, name: string, total?: number): StudentResult => ({
      ...marked(undefined, id, name),
      arrival: { kind: "none" },
      manual: { points: {}, comment: "", total },
    });
    const filled = fill(EXPORT, [nia, absent("5514", "Wei Li"), absent("1", "Has No Row")]);
    expect(filled).toEqual(fill(EXPORT, [nia]));
    expect(filled.missing).toContain("Li, Wei (5514)");
    expect(fill(EXPORT, [absent("5514", "Wei Li", 0)]).text).toContain("5514,wli2,A,,0.00,");
  });

  test("a fault is never a grade", () => {
    const work = { file: "a.ts", source: "", report: faultReport(ID, ""), typeErrors: [], style: [] };
    const filled = fill(EXPORT, [{ ...nia, work: { [ID]: work }, manual: { points: {}, comment: "" } }]);
    expect(filled.text).toBe(HEAD);
    expect(filled.notes[0]).toContain("fault");
  });

  test("a named column with other points is scaled, and says so", () => {
    const filled = fill(EXPORT, [nia], { column: "lab 60" });
    expect(filled.text).toContain("A,3.75,,80.00");
    expect(filled.notes[0]).toMatch(/out of 10 .* out of 5, so the marks were scaled/);
  });

  test("a column that is missing, read-only or there twice is an error that lists the columns", () => {
    for (const column of ["Lab 7", "Current Score", "ID"])
      expect(() => fill(EXPORT, [nia], { column })).toThrow('"Lab 60 (4820)", "Lab 6 (4821)"');
    expect(() => fill(EXPORT.replace("Lab 60", "Lab 6"), [nia])).toThrow("more than one column");
  });

  test.each([
    ["utf8", "\uFEFF"],
    ["utf16le", "\uFEFF"],
    ["latin1", ""],
  ] as const)("%s, semicolons, decimal commas and line endings are kept", (encoding, mark) => {
    const file = (cell: string) =>
      Buffer.from(
        `${mark}LastName;FirstName;ID;Section;Lab 6 (1)\r\n    Points Possible;;;;10,00\r\nMüller;Zoë;5512;A;${cell}\r\n`,
        encoding,
      );
    const book = readGradebook(file(""), "export.csv");
    expect(Buffer.from(fillGradebook(book, resultsOf(nia)).bytes)).toEqual(file("7,50"));
    expect(withRoster(resultsOf(marked("canvas", "5512", "müllerzoë")), book).students[0]?.student.name).toBe(
      "Zoë Müller",
    );
  });

  test("mixed line endings are kept, and a column without points is not scaled in silence", () => {
    const file = (cell: string) => `Student,ID,Lab 6 (1)\r\n"Okafor, Nia",5512,${cell}\r\nLi,7,"${cell}"\n`;
    const filled = fill(file(""), [nia, marked("canvas", "7", "li")]);
    expect(filled.text).toBe(file("7.50"));
    expect(filled.notes[0]).toContain("gives no points");
  });

  test("a row that both a typed name and an id fit is not filled in", () => {
    const filled = fill(EXPORT, [marked(undefined, "x", "Nia Okafor", 1), nia]);
    expect(filled.text).toBe(HEAD);
    expect(filled.sharing).toEqual([{ rowId: "5512", name: "Okafor, Nia", students: ["x", "5512"] }]);
  });
});

describe("Moodle", () => {
  const worksheet = (grade: string, comment: string) =>
    `Identifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Feedback comments"
"Participant 731","Nia Okafor",Submitted,${grade},100.00,Yes,"Tuesday, 3 November 2026, 9:15 PM",${comment}
"Participant 732","Wei Li",Submitted,1.00,100.00,No,-,"Two
lines"
`;
  const nia = marked("moodle", "731", "Nia");

  test("only the grade and comment change, and an old comment or a locked grade is kept", () => {
    expect(fill(worksheet("", "Old"), [nia, marked("moodle", "732", "Wei")]).text).toBe(
      worksheet("75.00", "Old"),
    );
    const commented = marked("moodle", "731", "Nia", 10, "=1+1, well done");
    expect(fill(worksheet("", "Old"), [commented]).text).toBe(
      worksheet("100.00", `"<p>=1+1, well done</p>"`),
    );
  });

  test("the worksheet gives names and times", () => {
    expect(withRoster(resultsOf(nia), read(worksheet("", ""))).students[0]).toMatchObject({
      student: { name: "Nia Okafor" },
      arrival: { kind: "time", at: "2026-11-03T21:15:00" },
    });
  });

  test("a scale is refused, since Moodle would skip every number", () => {
    expect(() => fill(worksheet("", "").replace('"Maximum Grade"', "Scale"), [nia])).toThrow("on a scale");
  });

  test("in another language the instructor names the columns", () => {
    const german = `ID,Name,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Kommentar
Teilnehmer/in731,Nia Okafor,Abgegeben,,"20,00",Ja,"Dienstag, 3. November 2026, 21:15",-,
`;
    expect(() => fill(german, [nia])).toThrow('"Bewertung"');
    const named = { column: "Bewertung", commentColumn: "Kommentar" };
    expect(fill(german, [marked("moodle", "731", "Nia", 7.5, "Gut")], named).text).toMatch(
      /,"15,00","20,00".*,<p>Gut<\/p>\n$/,
    );
    expect(withRoster(resultsOf(nia), read(german), named).students[0]?.arrival.kind).toBe("time");
  });

  test.each([
    ["Tuesday, November 3, 2026, 12:05 AM", "2026-11-03T00:05:00"],
    ["martes, 3 de marzo de 2026, 21:15", "2026-03-03T21:15:00"],
    ["2026年 11月 3日(火曜日) 21:15", "2026-11-03T21:15:00"],
    ["3/11/2026 21:15", undefined],
    ["3 listopad 2026, 21:15", undefined],
    ["31 November 2026, 21:15", undefined],
    ["-", undefined],
  ])("the time %s is %s", (text, at) => expect(readMoodleTime(text)).toBe(at));
});

test("Blackboard's header, tabs, quotes and UTF-16 are kept", () => {
  const file = (cell: string) =>
    Buffer.from(
      `\uFEFF"Last Name"\t"First Name"\t"Username"\t"Lab 6 [Total Pts: 20 Score] |123456"\n"Okafor"\t"Nia"\t"n_okafor"\t"${cell}"\n`,
      "utf16le",
    );
  const book = readGradebook(file("Needs Grading"), "gc.xls");
  const filled = fillGradebook(book, resultsOf(marked("blackboard", "N_Okafor", "N_Okafor")));
  expect(book.usernames).toEqual(["n_okafor"]);
  expect(Buffer.from(filled.bytes)).toEqual(file("15.00"));
  expect(filled.fileName).toBe("gradebook.xls");
});

test("a maximum that a spreadsheet wrote with an exponent still scales the marks", () => {
  const book = readGradebook(
    Buffer.from("Identifier,Full name,Grade,Maximum Grade\nParticipant 731,Nia,,1.00E+02\n"),
    "sheet.csv",
  );
  const { bytes } = fillGradebook(book, resultsOf(marked("moodle", "731", "Nia")));
  expect(Buffer.from(bytes).toString()).toContain("Nia,75.00,");
});

describe("Brightspace", () => {
  const EXPORT = `OrgDefinedId,Last Name,First Name,Lab 6 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
#1,Okafor,Nia,,#
#2,Li,Wei,,#
#3,Li,Wei,,#
`;
  const students = [marked("brightspace", "2", "Nia Okafor"), marked("brightspace", "8", "Wei Li", 3)];

  test("names are matched and listed to confirm, and namesakes are not guessed", () => {
    const filled = fill(EXPORT, students);
    expect(filled.text).toBe(EXPORT.replace("Nia,", "Nia,7.50"));
    expect(filled.duplicated).toEqual(["Wei Li (8)"]);
    expect(filled.toConfirm.map(({ rowId, candidates }) => [rowId, candidates.length])).toEqual([
      ["1", 1],
      [undefined, 2],
    ]);
  });

  test("the instructor can choose a row, or refuse one", () => {
    const filled = fill(EXPORT, students, { confirmed: { 2: "", 8: "3" } });
    expect(filled.text).toBe(EXPORT.replace("#3,Li,Wei,", "#3,Li,Wei,3.00"));
    expect(filled).toMatchObject({ toConfirm: [], unmatched: [] });
  });
});

test.each([
  ["", "is empty"],
  ["PK\x03\x04\x14\0\0", "as CSV"],
  ["a,b\n1,2", "not a gradebook"],
  ['Student,ID\n"Li,1\n', "row 2: a quotation mark"],
  ["Student,ID\nLi, Wei,1\n", "row 2: there are more cells"],
])("%j is refused with its cause", (text, cause) => expect(() => read(text)).toThrow(cause));

test("text that a spreadsheet would run is guarded, and numbers are not", () => {
  expect(csvText([["=1", "  @a", "\tb", "a-b", -2, undefined]])).toBe("\uFEFF'=1,'  @a,'\tb,a-b,-2,\r\n");
});
