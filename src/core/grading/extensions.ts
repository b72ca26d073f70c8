import { cellAt, plain, possibleTables, type Row } from "../base/csvTable.ts";
import { InputError } from "../base/inputError.ts";
import { unwrapped } from "../base/pasted.ts";
import { isSkipped, readWallClock } from "../base/wallClock.ts";
import { readYaml } from "../base/yamlFile.ts";
import type { Extension, Lab } from "../labs/lab.ts";
import { wordsOf } from "./extensionList.ts";

const MOST_CHARACTERS = 500_000;
const MOST_ROWS_ABOVE = 100;
const STUDENT_HEADING = /^(student( id| name)?|id|user ?name|e-?mail( address)?|(full )?name)$/i;
const TIME_HEADING = /^((new )?(due( date| at)?|deadline)|at|until|date|extension|extended to)$/i;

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
    const at = columnOf(table.headers, "due", TIME_HEADING);
    if (student < 0 || at < 0) continue;
    const broken = [table.header, ...table.rows].find((row) => row.hasBrokenQuotes);
    if (broken) throw InputError.at(fileName, "A quotation mark is not closed.", broken.number);
    const cell = (row: Row, column: number): string => cellAt(row, column).replace(/\s+/g, " ");
    return table.rows
      .map((row) => ({
        location: `${fileName}:${row.number}`,
        student: cell(row, student),
        at: cell(row, at),
      }))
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
  return data.map((item, index) => ({
    location: locationOf([index]),
    student: item?.student,
    at: item?.due ?? item?.at,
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
