/** Judges what a learner types into a trace table. */
import { straightenQuotes } from "../quotes.ts";

/** A value written as code, or an array of them. */
export type Cell = string | string[];

export interface TraceTable {
  watch: string[];
  /** A cell is null where its variable does not exist. */
  rows: { line: number; cells: (Cell | null)[] }[];
}

/** A cell to fill in. Typed text is kept in one list, in the order of these. */
export interface Blank {
  row: number;
  line: number;
  name: string;
  cell: Cell;
}

const QUOTED = /^(["'`])(.*)\1$/s;
const ITEM = /\s*(?:"[^"]*"|'[^']*'|[^,])+/g;

export function blanksOf({ watch, rows }: TraceTable): Blank[] {
  return rows.flatMap(({ line, cells }, row) =>
    cells.flatMap((cell, column) => (cell === null ? [] : { row, line, name: watch[column] ?? "", cell })),
  );
}

export function cellText(cell: Cell): string {
  return typeof cell === "string" ? cell : `[${cell.join(", ")}]`;
}

/** Without its quotes, text like this would be another value. */
const needsQuotes = (text: string): boolean => !Number.isNaN(Number(text)) || /^(true|false)$/.test(text);

function isValue(typed: string, code: string): boolean {
  if (code.startsWith('"')) {
    const text: string = JSON.parse(code);
    const inside = QUOTED.exec(typed)?.[2];
    return inside === undefined ? typed === text && !needsQuotes(text) : inside === text || typed === code;
  }
  return typed.toLowerCase() === code.toLowerCase() || (typed !== "" && Number(typed) === Number(code));
}

/** Quotes may be left off a word, and square brackets off a list. */
export function isRightCell(text: string, cell: Cell): boolean {
  const typed = straightenQuotes(text).trim();
  if (typeof cell === "string") return isValue(typed, cell);
  const items =
    typed
      .replace(/^\[(.*)\]$/s, "$1")
      .trim()
      .match(ITEM) ?? [];
  return (
    typed !== "" &&
    items.length === cell.length &&
    cell.every((code, at) => isValue(items[at]?.trim() ?? "", code))
  );
}

/** What to say about a wrong cell, without giving its value. */
export function describeWrongCell(text: string, { row, line, name, cell }: Blank): string {
  const typed = straightenQuotes(text).trim();
  const place = `In row ${row + 1}`;
  if (typed === "") return `${place}, ${name} is not filled in.`;
  if (isRightCell(`"${typed}"`, cell))
    return `${place}, ${name} is a string. Put quotes around it, so that it cannot be taken for another value.`;
  if (isRightCell(typed.replace(QUOTED, "$2"), cell))
    return `${place}, ${name} is not a string, so it has no quotes.`;
  return `${place}, ${name} is not ${typed}. Work out again what it holds just after line ${line} has run.`;
}
