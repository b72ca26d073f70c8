import Papa from "papaparse";
import { InputError } from "../base/inputError.ts";
import { unwrapped } from "../base/pasted.ts";
import { readWallClock } from "../base/wallClock.ts";
import { readYaml } from "../base/yamlFile.ts";
import type { Extension } from "../labs/lab.ts";
import type { Student } from "./submission.ts";

const MOST_CHARACTERS = 500_000;
const STUDENT_HEADING = /^(student( id| name)?|id|user ?name|e-?mail( address)?|(full )?name)$/i;
const TIME_HEADING = /^((new )?(due( date| at)?|deadline)|at|until|date|extension|extended to)$/i;

interface Row {
  place: string;
  student: unknown;
  at: unknown;
}

function csvRows(text: string, fileName: string): Row[] {
  const tables = [",", ";", "\t"].map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const rows = data.map((cells) => cells.map((cell) => cell.replace(/\s+/g, " ").trim()));
    const has = (cells: string[], heading: RegExp): boolean => cells.some((cell) => heading.test(cell));
    return {
      rows,
      errors,
      header: rows.findIndex((cells) => has(cells, STUDENT_HEADING) && has(cells, TIME_HEADING)),
    };
  });
  const table = tables.find(({ header }) => header >= 0);
  if (!table)
    throw new InputError(`${fileName}:1: It needs a row of headings, with the columns student and due.`);
  const { rows, errors, header } = table;
  if (errors[0])
    throw new InputError(`${fileName}:${(errors[0].row ?? 0) + 1}: A quotation mark is not closed.`);
  const column = (best: string, heading: RegExp): number => {
    const headings = rows[header]?.map((cell) => cell.toLowerCase()) ?? [];
    return headings.includes(best)
      ? headings.indexOf(best)
      : headings.findIndex((cell) => heading.test(cell));
  };
  const [student, at] = [column("student", STUDENT_HEADING), column("due", TIME_HEADING)];
  return rows
    .map((cells, index) => ({ place: `${fileName}:${index + 1}`, student: cells[student], at: cells[at] }))
    .filter((row, index) => index > header && (row.student || row.at));
}

function yamlRows(text: string, fileName: string): Row[] {
  const { data, locationOf } = readYaml(text, fileName, { pasted: true });
  if (!data) return [];
  if (typeof data !== "object")
    throw new InputError(`${locationOf([])}: Give each student a line like "Nia Okafor: 2026-11-05 23:59".`);
  if (!Array.isArray(data))
    return Object.entries(data).map(([student, at]) => ({ place: locationOf([student]), student, at }));
  return data.map((item, index) => ({
    place: locationOf([index]),
    student: item?.student,
    at: item?.due ?? item?.at,
  }));
}

function wordsOf(name: string): string[] {
  return (
    name
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Reads an instructor's list of later deadlines, as CSV or as YAML. */
export function readExtensions(text: string, fileName: string): Extension[] {
  if (text.length > MOST_CHARACTERS)
    throw new InputError(
      `${fileName}: It has ${text.length} characters, and the limit is ${MOST_CHARACTERS}.`,
    );
  const plain = unwrapped(text);
  if (plain.trim() === "") return [];
  const seen = new Map<string, string>();
  return (/\.ya?ml(\.txt)?$/i.test(fileName) ? yamlRows : csvRows)(plain, fileName).map(
    ({ place, student, at }) => {
      if (typeof student !== "string" || student.trim() === "")
        throw new InputError(`${place}: The student is missing.`);
      if (typeof at !== "string" || at === "") throw new InputError(`${place}: ${student} has no due time.`);
      const time = readWallClock(at);
      if ("problem" in time) throw new InputError(`${place}: ${time.problem}`);
      const key = wordsOf(student).join(" ");
      if (seen.has(key))
        throw new InputError(`${place}: ${student} already has an extension, at ${seen.get(key)}. Keep one.`);
      seen.set(key, place);
      return { student: student.trim(), at: time.at };
    },
  );
}

/** Canvas writes Nia Okafor as `okafornia`, and a gradebook as `Okafor, Nia`. */
function isSameName(written: string, name: string): boolean {
  const [words, wanted] = [wordsOf(written), wordsOf(name).join("")];
  return words.some((_, start) => [...words.slice(start), ...words.slice(0, start)].join("") === wanted);
}

/** An id comes before a name. The name typed into a hand-in is not used, since anyone could type it. */
export function extensionFor(
  { lmsId, name }: Student,
  extensions: readonly Extension[],
): Extension | undefined {
  const asId = (written: string): string => written.toLowerCase().replace(/^(#|participant )/, "");
  const id = lmsId?.toLowerCase();
  return (
    extensions.find(({ student }) => asId(student) === id) ??
    extensions.find(({ student }) => asId(student).split("@")[0] === id) ??
    extensions.find(({ student }) => isSameName(student, name))
  );
}
