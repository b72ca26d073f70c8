/** Reads CSV. Rows remember how they were written, so that all but the changed cells can go back as they came. */
import Papa from "papaparse";

const DELIMITERS = [",", ";", "\t"];

export interface Row {
  cells: string[];
  /** As it was in the file, with its line ending. */
  raw: string;
  /** Counted from 1, as a spreadsheet does. */
  number: number;
  hasBrokenQuotes: boolean;
}

export interface Table {
  delimiter: string;
  header: Row;
  /** The header's cells, trimmed. */
  headers: string[];
  /** The text down to the end of the header row. */
  head: string;
  /** All the rows below the header. */
  rows: Row[];
}

export function readRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    // Splitting at "\n" reads a file that mixes it with "\r\n". Only old Macs end lines with "\r" alone.
    newline: /\r(?!\n)/.test(text) ? undefined : "\n",
    step({ data, errors, meta }) {
      const raw = text.slice(start, meta.cursor);
      start = meta.cursor;
      const cells = data.map((cell) => cell.replace(/\r$/, ""));
      rows.push({ cells, raw, number: rows.length + 1, hasBrokenQuotes: errors.length > 0 });
    },
  });
  return rows;
}

/**
 * Every way to read the text as a table, for the caller to pick the one whose headers it knows: with each delimiter,
 * and from each of the first rows, since someone may have typed a title above the header.
 */
export function possibleTables(text: string, mostRowsAbove = 10): Table[] {
  return DELIMITERS.flatMap((delimiter) => {
    const all = readRows(text, delimiter);
    let head = "";
    return all.slice(0, mostRowsAbove + 1).map((header) => {
      head += header.raw;
      return {
        delimiter,
        header,
        headers: header.cells.map((cell) => cell.trim()),
        head,
        // A getter, so that only the tables that are looked into copy their rows.
        get rows() {
          return all.slice(header.number);
        },
      };
    });
  });
}

/** Such a row has a delimiter inside a value, so its cells may be under the wrong headers. */
export function hasExtraCells({ cells }: Row, { headers }: Table): boolean {
  return cells.slice(headers.length).some((cell) => cell.trim());
}

export function cellAt(row: Row | undefined, column: number): string {
  return row?.cells[column]?.trim() ?? "";
}

/** A row's text with some cells, by column, replaced. */
export function rewriteRow(row: Row, changes: ReadonlyMap<number, string>, delimiter: string): string {
  const length = Math.max(row.cells.length, ...[...changes.keys()].map((column) => column + 1));
  const cells = Array.from({ length }, (_, column) => changes.get(column) ?? row.cells[column] ?? "");
  let offset = 0;
  const quotes = row.cells.map((cell) => {
    const isQuoted = row.raw[offset] === '"';
    offset += (isQuoted ? cell.replaceAll('"', '""').length + 2 : cell.length) + delimiter.length;
    return isQuoted;
  });
  return Papa.unparse([cells], { delimiter, quotes }) + (/\r?\n$|\r$/.exec(row.raw)?.[0] ?? "");
}

/** The last `,` or `.` in a number is its decimal point. */
export function numberIn(text: string): number | undefined {
  const digits = plain(text).replace(/\s/g, "");
  if (!/^\d[\d.,]*(e[-+]?\d+)?$/.test(digits)) return undefined;
  return Number(digits.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
}

/** Text in a form to compare, which ignores case, spacing and how accents are composed. */
export function plain(text: string): string {
  return text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** The first of these headers that is there, or -1. */
export function indexOfHeader(headers: readonly string[], ...names: string[]): number {
  const known = headers.map(plain);
  return names.map((name) => known.indexOf(plain(name))).find((index) => index >= 0) ?? -1;
}
