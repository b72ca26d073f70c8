/** Rows that remember how they were written, so that all but the changed cells go back as they came. */
import Papa from "papaparse";

export interface Row {
  cells: string[];
  /** As it was in the file, with its line ending. */
  raw: string;
  /** Counted from 1, as a spreadsheet does. */
  number: number;
  hasBrokenQuotes: boolean;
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

/** Text as it is compared: whatever its case, spacing and way of writing accents. */
export function plain(text: string): string {
  return text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** The first of these headers that is there, or -1. */
export function indexOfHeader(headers: readonly string[], ...names: string[]): number {
  const known = headers.map(plain);
  return names.map((name) => known.indexOf(plain(name))).find((index) => index >= 0) ?? -1;
}
