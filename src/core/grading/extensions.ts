import { cellAt, plain, possibleTables, type Row } from "../base/csvTable.ts";
import { InputError } from "../base/inputError.ts";
import { unwrapped } from "../base/pasted.ts";
import { isSkipped, readWallClock } from "../base/wallClock.ts";
import { readYaml } from "../base/yamlFile.ts";
import type { Extension, Lab } from "../labs/lab.ts";
import { deadlineReader, hasDeadline } from "./extensionColumns.ts";
import { wordsOf } from "./extensionList.ts";

const MOST_CHARACTERS = 500_000;
const MOST_ROWS_ABOVE = 100;
const STUDENT_HEADING = /^(student( id| name)?|id|user ?name|e-?mail( address)?|(full )?name)$/i;

interface Entry {
  location: string;
  student: unknown;
  at: unknown;
}

/** The column with the best heading, or else the first with a usual one, or -1. */
function columnOf(headers: string[], best: string, usual: RegExp): number {
  const headings = headers.map(plain);
  return headings.includes(best) ? headings.indexOf(best) : headings.findIndex((cell) => usual.test(cell));
}

function csvEntries(text: string, fileName: string): Entry[] {
  for (const table of possibleTables(text, MOST_ROWS_ABOVE)) {
    const student = columnOf(table.headers, "student", STUDENT_HEADING);
    if (student < 0 || !hasDeadline(table.headers)) continue;
    const broken = [table.header, ...table.rows].find((row) => row.hasBrokenQuotes);
    if (broken) throw InputError.at(fileName, "A quotation mark is not closed.", broken.number);
    const cellsOf = (row: Row): string[] =>
      table.headers.map((_, column) => cellAt(row, column).replace(/\s+/g, " "));
    const deadlineIn = deadlineReader(table.headers, table.rows.map(cellsOf), fileName);
    return table.rows
      .map((row) => {
        const location = `${fileName}:${row.number}`;
        return { location, student: cellsOf(row)[student], at: deadlineIn(cellsOf(row), location) };
      })
      .filter((entry) => entry.student || entry.at);
  }
  throw InputError.at(fileName, "It needs a row of headings, with the columns student and due.", 1);
}

function yamlEntries(text: string, fileName: string): Entry[] {
  const { data, locationOf } = readYaml(text, fileName, { pasted: true });
  if (!data) return [];
  if (typeof data !== "object")
    throw new InputError(`${locationOf([])}: Give each student a line like "Nia Okafor: 2026-11-05 23:59".`);
  if (!Array.isArray(data))
    return Object.entries(data).map(([student, at]) => ({ location: locationOf([student]), student, at }));
  const keys = data.flatMap((item) => (typeof item === "object" ? Object.keys(item ?? {}) : []));
  // `at` is another word for `due`, and one list may use both.
  const headers = [...new Set(keys.map((key) => (key === "at" ? "due" : key)))];
  const cellsOf = (item: Record<string, unknown> | undefined): string[] =>
    headers
      .map((key) => (key === "due" ? (item?.due ?? item?.at) : item?.[key]))
      .map((cell) => (typeof cell === "string" ? cell : ""));
  const deadlineIn = deadlineReader(headers, data.map(cellsOf), fileName);
  return data.map((item, index) => ({
    location: locationOf([index]),
    student: item?.student,
    at: deadlineIn(cellsOf(item), locationOf([index])),
  }));
}

/** A deadline that the instructor typed for one student, as a local time. */
export function readOwnDeadline({ due }: Lab, written: string): string {
  if (!due) throw new InputError("This lab has no deadline to extend.");
  const time = readWallClock(written);
  if ("problem" in time) throw new InputError(time.problem);
  const [at, dueAt] = [time.at, due.at].map((one) => one.replace("T", " "));
  if (isSkipped(time.at, due.zone))
    throw new InputError(`${at} does not exist in ${due.zone}: the clocks go forward over it.`);
  if (time.at <= due.at) throw new InputError(`An extension must be after the lab's own deadline, ${dueAt}.`);
  return time.at;
}

/** Reads an instructor's list of later deadlines, as CSV or as YAML. */
export function readExtensions(text: string, fileName: string): Extension[] {
  if (text.length > MOST_CHARACTERS)
    throw new InputError(
      `${fileName}: It has ${text.length} characters, and the limit is ${MOST_CHARACTERS}.`,
    );
  const content = unwrapped(text);
  if (content.trim() === "") return [];
  const seen = new Map<string, string>();
  return (/\.ya?ml(\.txt)?$/i.test(fileName) ? yamlEntries : csvEntries)(content, fileName).map(
    ({ location, student, at }) => {
      if (typeof student !== "string" || student.trim() === "")
        throw new InputError(`${location}: The student is missing.`);
      if (typeof at !== "string" || at === "")
        throw new InputError(`${location}: ${student} has no due time.`);
      const time = readWallClock(at);
      if ("problem" in time) throw new InputError(`${location}: ${time.problem}`);
      const key = wordsOf(student).join(" ");
      if (seen.has(key))
        throw new InputError(
          `${location}: ${student} already has an extension, at ${seen.get(key)}. Keep one.`,
        );
      seen.set(key, location);
      return { student: student.trim(), at: time.at };
    },
  );
}
