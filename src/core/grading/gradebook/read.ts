import { decode, type Encoding } from "../../base/encoding.ts";
import { InputError } from "../../base/inputError.ts";
import type { Lms } from "../submission.ts";
import { FORMATS, type Format } from "./formats.ts";
import { cellAt, indexOfHeader, type Row, readRows } from "./table.ts";

/** An LMS's own export of its grades. */
export interface Gradebook {
  lms: Lms;
  fileName: string;
  /** The headers of the columns that can take the lab's marks. */
  columns: string[];
  usernames: string[];
  format: Format;
  encoding: Encoding;
  delimiter: string;
  headers: string[];
  /** The text down to the end of the header row. */
  head: string;
  /** All the rows below it. Canvas has some that are not students. */
  rows: Row[];
}

export const DELIMITERS = [",", ";", "\t"];
/** Someone may have typed a title above the headers. */
export const MOST_ROWS_ABOVE = 10;

type Layout = Pick<Gradebook, "format" | "delimiter" | "headers" | "head" | "rows">;

function findLayout(text: string): Layout | undefined {
  const readings = DELIMITERS.map((delimiter) => ({ delimiter, all: readRows(text, delimiter) }));
  for (const format of FORMATS) {
    for (const { delimiter, all } of readings) {
      for (const { cells, number } of all.slice(0, MOST_ROWS_ABOVE + 1)) {
        const headers = cells.map((cell) => cell.trim());
        const rows = all.slice(number);
        if (headers.length < 2 || !format.recognises(headers, rows)) continue;
        const above = all.slice(0, number).map((row) => row.raw);
        return { format, delimiter, headers, head: above.join(""), rows };
      }
    }
  }
  return undefined;
}

/** A row that is cut short or has cells to spare would put a mark in the wrong column. */
function checkRows({ rows, headers }: Layout, fileName: string): void {
  for (const { cells, number, hasBrokenQuotes } of rows) {
    const place = `${fileName}, row ${number}`;
    if (hasBrokenQuotes) throw new InputError(`${place}: a quotation mark is not closed. Export it again.`);
    if (cells.slice(headers.length).some((cell) => cell.trim()))
      throw new InputError(`${place}: there are more cells than there are headers. Export it again.`);
  }
}

export function readGradebook(bytes: Uint8Array, fileName: string): Gradebook {
  const { text, encoding } = decode(bytes);
  if (!text.trim()) throw new InputError(`${fileName} is empty. Export the gradebook again.`);
  if (text.includes("\0"))
    throw new InputError(`${fileName} is a workbook or an archive, not text. Export the gradebook as CSV.`);
  const layout = findLayout(text);
  if (!layout) {
    throw new InputError(
      `${fileName} is not a gradebook that Stepwise knows. It needs the columns Student and ID (Canvas), ` +
        "Identifier (Moodle's grading worksheet), Username (Blackboard) or OrgDefinedId (Brightspace).",
    );
  }
  checkRows(layout, fileName);
  const { format, headers, rows } = layout;
  const username = indexOfHeader(headers, "Username", "SIS Login ID");
  return {
    ...layout,
    lms: format.lms,
    fileName,
    encoding,
    columns: headers.filter((header) => format.gradeHeader.test(header)),
    usernames: rows.map((row) => cellAt(row, username).replace(/^#/, "")).filter(Boolean),
  };
}
