/** Names in a table that somebody made by hand, with or without headers. */

import {
  cellAt,
  hasExtraCells,
  indexOfHeader,
  possibleTables,
  type Row,
  readRows,
  type Table,
} from "../../base/csvTable.ts";
import { InputError } from "../../base/inputError.ts";
import { fold } from "../intake/paths.ts";

export interface Listed {
  name: string;
  /** Empty if there is none. */
  id: string;
  row: number;
}

/** Without case, spaces or signs, the best first. */
const HEADERS = {
  whole: ["fullname", "studentname", "name", "names", "student", "students"],
  first: ["firstname", "givenname", "forename", "first"],
  last: ["lastname", "familyname", "surname", "last"],
  id: ["lmsid", "id", "studentid", "studentnumber", "idnumber", "userid", "username"],
};
type Columns = Record<keyof typeof HEADERS, number>;

const LIST_MARK = /^\s*(?:\d+[.)]|[-*•])\s+/;

function columnsIn({ cells }: Row): Columns | undefined {
  const headers = cells.map(fold);
  const find = (role: keyof Columns): number => indexOfHeader(headers, ...HEADERS[role]);
  const [whole, first, last, id] = [find("whole"), find("first"), find("last"), find("id")];
  if (first >= 0 && last >= 0) return { whole: -1, first, last, id };
  // Beside a Surname, Name is the first name.
  if (last >= 0 && headers[whole] === "name") return { whole: -1, first: whole, last, id };
  return whole >= 0 ? { whole, first: -1, last: -1, id } : undefined;
}

function checkQuotes({ hasBrokenQuotes, number }: Row, fileName: string): void {
  if (hasBrokenQuotes) throw new InputError(`${fileName}, row ${number}: a quotation mark is not closed.`);
}

function underHeaders(table: Table, columns: Columns, fileName: string): Listed[] {
  const { header, rows } = table;
  const below = rows.filter(({ raw }) => raw.trim() !== header.raw.trim());
  if (header.cells.length === 1) return bareNames(below, fileName);
  return below.map((row) => {
    checkQuotes(row, fileName);
    if (hasExtraCells(row, table))
      throw new InputError(
        `${fileName}, row ${row.number}: there are more cells than headers. Put quotation marks round a name that has a comma.`,
      );
    const name = [columns.whole, columns.first, columns.last].map((column) => cellAt(row, column)).join(" ");
    // A spreadsheet may write a whole number as 12.0.
    return { name, id: cellAt(row, columns.id).replace(/^(\d+)[.,]0{1,2}$/, "$1"), row: row.number };
  });
}

/** A row is a name, whole or in two parts. What any other column holds would be a guess. */
function bareNames(rows: Row[], fileName: string): Listed[] {
  return rows.map((row) => {
    checkQuotes(row, fileName);
    const line = row.cells.join(",").replace(LIST_MARK, "");
    const parts = line.split(/[,;\t]/).flatMap((part) => part.trim() || []);
    if (parts.length > 2 || (parts.length === 2 && /[\d@]/.test(line)))
      throw new InputError(
        `${fileName}, row ${row.number}: this is more than a name. Put one name on each line, with no title, or add a first row that names the columns, such as Name and ID.`,
      );
    // A line of signs alone, such as "-----", is no name.
    if (!fold(line)) parts.length = 0;
    return { name: parts.join(line.includes(",") ? ", " : " "), id: "", row: row.number };
  });
}

export function namesIn(text: string, fileName: string): Listed[] {
  const headed = possibleTables(text).flatMap((table) => {
    const columns = columnsIn(table.header);
    return columns
      ? { table, columns, known: Object.values(columns).filter((column) => column >= 0).length }
      : [];
  });
  // A title such as "Students" passes for a header too, so the row with the most headers that we know is taken.
  const filled = ({ headers }: Table): number => headers.filter(Boolean).length;
  const [best] = headed.sort(
    (a, b) =>
      b.known - a.known ||
      filled(b.table) - filled(a.table) ||
      b.table.headers.length - a.table.headers.length,
  );
  return best ? underHeaders(best.table, best.columns, fileName) : bareNames(readRows(text, ","), fileName);
}
