import Papa from "papaparse";

/** Text that a spreadsheet will not run as a formula. papaparse's own guard misses a sign after spaces. */
export function safeCell(text: string): string {
  return /^\s*[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

/** A CSV file's text. Strings are guarded against formulas, so give scores as numbers. `undefined` is blank. */
export function csvText(rows: readonly (readonly (string | number | undefined)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? safeCell(cell) : cell)));
  // Without the byte-order mark, Excel reads the file in the system's own encoding.
  return `\uFEFF${Papa.unparse(cells)}\r\n`;
}
