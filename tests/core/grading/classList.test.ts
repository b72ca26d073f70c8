import { expect, test } from "vitest";
import { editBetween, joinEdits, withEdit } from "../../../src/core/grading/manualEdit.ts";
import { missingIds } from "../../../src/core/grading/roster/missingIds.ts";
import { firstNameFirst } from "../../../src/core/grading/roster/names.ts";
import { offersFor } from "../../../src/core/grading/roster/offers.ts";
import { readRoster } from "../../../src/core/grading/roster/readings.ts";

const readings = (text: string | Buffer) => readRoster(Buffer.from(text), "class.csv");
const read = (text: string | Buffer) => readings(text)[0];
const listed = (text: string | Buffer) =>
  read(text).students.map(({ name, lmsId }) => [firstNameFirst(name), lmsId].filter(Boolean).join(" #"));

const SHEET = "Name,ID\nZoë Müller,007\nWei Li,12\n";

test.each([
  ["a sheet", SHEET],
  [
    "Canvas",
    'Student,ID,Section\n    Points Possible,,\n"Müller, Zoë",007,A\n"Li, Wei",12,A\n"Student, Test",9,A\n',
  ],
  ["Blackboard", '"Last Name"\t"First Name"\t"Username"\n"Müller"\t"Zoë"\t"007"\n"Li"\t"Wei"\t"12"\n'],
  [
    "Brightspace",
    "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#007,Müller,Zoë,#\n#12,Li,Wei,#\n",
  ],
  [
    "a title, semicolons and blank rows",
    "Class 9B;;\r\n\r\nSURNAME;Given name;student_id\r\nMüller;Zoë;007\r\n;;\r\nLi;Wei;12",
  ],
  ["a title that is also a header", `Students,\n${SHEET}`],
  ["ids with a decimal point", SHEET.replace("12", "12.0")],
  ["a sheet with a Username", "Name,Username\nZoë Müller,007\nWei Li,12\n"],
  ["UTF-16", Buffer.from(`\uFEFF${SHEET}`, "utf16le")],
  ["Windows-1252", Buffer.from(SHEET, "latin1")],
  ["a Markdown fence", Buffer.from(`\`\`\`csv\n${SHEET}\n\`\`\`\n`)],
  ["accents as a Mac writes them", SHEET.normalize("NFD").replace("Wei Li", " Wei\u00a0 Li ")],
])("a roster is read from %s", (_, file) => {
  expect(listed(file)).toEqual(["Zoë Müller #007", "Wei Li #12"]);
});

test.each([
  "Zoë Müller\nWei Li",
  "Name\nMüller, Zoë\n\nLi, Wei\n",
  '"Müller, Zoë"\r\n"Li, Wei"\r\n',
  "1. Zoë Müller\n2. Wei Li\n",
  "Zoë\tMüller\nWei\tLi\n",
  "Identifier,Full name,Status\nParticipant 731,Zoë Müller,\nParticipant 732,Wei Li,\n",
])("names alone are read from %j", (text) => {
  expect(listed(text)).toEqual(["Zoë Müller", "Wei Li"]);
});

test("no student is dropped or merged without a word", () => {
  const text = 'Name,ID\nSam Lee,1\nsam lee,2\nAda,\nAda,\n,5\n"Martin King, Jr.",\nNo Id,\n';
  expect(listed(text)).toEqual(["Sam Lee (1) #1", "sam lee (2) #2", "Ada", "Martin King, Jr.", "No Id"]);
  expect(read(text).notes).toEqual([
    "Row 6 has no name, and is left out.",
    expect.stringContaining("2 students are called Sam Lee"),
    expect.stringContaining("Ada is listed 2 times"),
  ]);
  expect(listed("Student,ID,Section\nAda,1,A\nNo Id,,A\n")).toEqual(["Ada #1", "No Id"]);
  expect(listed('Student,ID\n"Li, Wei",1\n"Li, Wei",2\n')).toEqual(["Wei Li (1) #1", "Wei Li (2) #2"]);
});

test.each([
  ["\n\n", "has no names"],
  ["PK\0\0", "workbook"],
  ["{\\rtf1\\ansi\nAda\\par\nBo\\par}", "is rich text (RTF). Save it as CSV"],
  ["<html><table><tr><td>Ada</td></tr></table></html>", "is a web page"],
  ["Name,ID\nAda,7\nBo,2.02601E+11\n", "row 3: a spreadsheet has rounded the id to 2.02601E+11"],
  ["Student;ID;Section\nBo;2,02601E+11;A\n", "row 2: a spreadsheet has rounded the id"],
  ["Ada,93\n", "row 1: this is more than a name"],
  ["Ada, Grace, Alan", "one name on each line"],
  ["Name,ID\nLi, Wei,12\n", "row 2: there are more cells"],
  ['Name,ID\n"Ada,1\nAlan,2\n', "row 2: a quotation mark"],
  [`Ada\n${"x".repeat(101)}`, "row 2: a name can have 100"],
  ["Ada\n".repeat(3001), "A class can have 3000"],
])("a file that cannot be a roster is refused: %#", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  ["Western European", "Zo\xEB M\xFCller", "Zoë Müller"],
  ["Western European", "S\xC1\x92S", "SÁ’S"],
  ["Mac Roman", "Zo\x91 M\x9Fller", "Zoë Müller"],
  ["Central European", "\xA3ukasz Dvo\xF8\xE1k", "Łukasz Dvořák"],
  ["Cyrillic", "\xC8\xE2\xE0\xED", "Иван"],
  ["Simplified Chinese", "\xCD\xF5\xCE\xB0", "王伟"],
])("a roster in %s is in doubt, and the right spelling is among those offered", (codePage, bytes, name) => {
  for (const head of ["Name,ID", "Student,ID"]) {
    const offered = readings(Buffer.from(`${head}\r\n${bytes},7\r\n`, "latin1"));
    expect(offered.length).toBeGreaterThan(1);
    expect(offered).toContainEqual({ codePage, students: [{ name, lmsId: "7" }], notes: [] });
  }
});

test("nothing is asked about Unicode, or about letters that are in no name", () => {
  const elsewhere = Buffer.from("Name,Town\nAda,Köln\n", "latin1");
  for (const file of [SHEET, "Ada", Buffer.from(`\uFEFF${SHEET}`, "utf16le"), elsewhere])
    expect(readings(file)).toHaveLength(1);
  expect(read("Name\n?ukasz\n").notes).toEqual([expect.stringContaining("has lost a letter")]);
});

const named = (text: string) => ({ name: text.split("=")[0] ?? "", lmsId: text.split("=")[1] });
const offers = (text: string, ...members: string[]) => offersFor(members.map(named), read(text), true);
const ticked = (...given: Parameters<typeof offers>) =>
  offers(...given).flatMap(({ name, does, isSure }) => (does === "add" && isSure ? name : []));

test.each([
  "CS101 Autumn\nAda\nBo",
  "Class list\nAda\nBo",
  "Informatik\n\nAda\nBo",
  "Name,ID\nAda,1\nBo,2\nTotal: 2,",
])("a title or a total is not ticked in %j", (text) => {
  expect(ticked(text)).toEqual(["Ada", "Bo"]);
  expect(read(text).notes).toEqual([expect.stringContaining("may not be a name")]);
});

test("names that all look like titles, or all stand apart, are names", () => {
  expect(ticked("Student 1\n\nStudent 2\n\nStudent 3")).toHaveLength(3);
});

test("two names with one id are both offered, without it", () => {
  const text = 'Name,ID\nAda,7\nBo,7\nWei Li,8\n"Li, Wei",8\n';
  expect(listed(text)).toEqual(["Ada", "Bo", "Wei Li #8"]);
  expect(read(text).notes[0]).toMatch("Ada (row 2) and Bo (row 3) have the same id, 7");
});

test("a clash with someone in the class is named", () => {
  expect(offers("Name,ID\nSam Lee,2\nCy,3\n", "Sam Lee=1", "Bo=3")).toMatchObject([
    { name: "Sam Lee 2", does: "add", isSure: false, clash: expect.stringContaining("with the id 1") },
    { name: "Cy", does: "nothing", clash: expect.stringContaining("which is Bo's in this class") },
  ]);
  const both = "Name,ID\nSam Lee,1\nSam Lee,2\n";
  expect(ticked(both, "Sam Lee=1")).toEqual(["Sam Lee (2)"]);
  expect(offers(both, "Sam Lee=1", "Sam Lee 2=2").map(({ does, clash }) => clash ?? does)).toEqual([
    "nothing",
    "nothing",
  ]);
  for (const { clash } of offers(both, "Sam Lee")) expect(clash).toMatch("already in the class, with no id");
});

test("an edit of marks carries only the boxes that changed", () => {
  const mine = { points: { a: 1, b: 2 }, total: 9, comment: "Old" };
  const cleared = editBetween(mine, { points: { b: 0 }, comment: "Old" });
  const theirs = { points: { a: 1, b: 2, c: 3 }, total: 9, comment: "Theirs" };
  expect(withEdit(theirs, cleared)).toEqual({ points: { b: 0, c: 3 }, comment: "Theirs" });
  const both = joinEdits(cleared, { points: { a: 4 }, total: 0, comment: "" });
  expect(withEdit(theirs, both)).toEqual({ points: { a: 4, b: 0, c: 3 }, total: 0, comment: "" });
});

test.each([
  ["one name fits", ["Nia Okafor"], ["okafor, NIA=1", "Bo=2"], ["1"]],
  ["a row is repeated", ["Nia"], ["Nia=1", "Nia=1"], ["1"]],
  ["two rows fit", ["Nia Okafor"], ["Nia Okafor=1", "Okafor, Nia=2"], []],
  ["a namesake's row has no id", ["Nia"], ["Nia=1", "Nia"], []],
  ["two students fit", ["Nia Okafor", "Okafor, Nia"], ["Nia Okafor=1"], []],
  ["the student has an id", ["Nia=9"], ["Nia=1"], []],
  ["another student has the id", ["Nia", "Bo=1"], ["Nia=1"], []],
  ["another row has the id", ["Nia"], ["Nia=1", "Bo=1"], []],
])("the ids that a roster fills in, when %s", (_, members, rows, ids) => {
  expect([...missingIds(members.map(named), rows.map(named)).keys()]).toEqual(ids);
});
