import { cellAt, hasExtraCells, indexOfHeader, possibleTables, type Table } from "../../base/csvTable.ts";
import { InputError } from "../../base/inputError.ts";
import { decodeFile, type Encoding } from "../../base/text.ts";
import type { Lms } from "../submission.ts";
import { FORMATS, type Format } from "./formats.ts";

/** An LMS's own export of its grades. In Canvas's, some rows are not students. */
export interface Gradebook extends Table {
  lms: Lms;
  fileName: string;
  /** The headers of the columns that can take the lab's marks. */
  columns: string[];
  usernames: string[];
  format: Format;
  encoding: Encoding;
}

function findLayout(text: string): (Table & { format: Format }) | undefined {
  const tables = possibleTables(text).filter(({ headers }) => headers.length > 1);
  for (const format of FORMATS) {
    const table = tables.find(format.recognises);
    if (table) return { ...table, format };
  }
  return undefined;
}

/** A row with an open quotation mark or extra cells would put a mark in the wrong column. */
function checkRows(table: Table, fileName: string): void {
  for (const row of table.rows) {
    const location = `${fileName}, row ${row.number}`;
    if (row.hasBrokenQuotes)
      throw InputError.at(location, "a quotation mark is not closed. Export it again.");
    if (hasExtraCells(row, table))
      throw InputError.at(location, "there are more cells than there are headers. Export it again.");
  }
}

export function readGradebook(bytes: Uint8Array, fileName: string): Gradebook {
  const { text, encoding } = decodeFile(
    bytes,
    fileName,
    "If it is a workbook or an archive, export the gradebook as CSV.",
  );
  if (!text.trim()) throw new InputError(`${fileName} is empty. Export the gradebook again.`);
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
