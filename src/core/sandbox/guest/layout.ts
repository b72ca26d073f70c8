/** Where Node breaks a printed array or object into lines. */

export interface Items {
  open: string;
  close: string;
  entries: string[];
  /** Set for arrays, whose short entries may be set in columns with this alignment. */
  columns?: "left" | "right";
}

const LINE_WIDTH = 80;
const MOST_ON_ONE_LINE = 6;
const MOST_COLUMNS = 12;
const SEPARATOR = ", ";

/** How many columns make a roughly square block, or 1 when the entries are too long or too uneven. */
function columnCount(cells: string[], total: number, indent: number): number {
  const longest = Math.max(...cells.map((cell) => cell.length));
  const width = longest + SEPARATOR.length;
  const used = cells.reduce((sum, cell) => sum + cell.length + SEPARATOR.length, 0);
  if (width * 3 + indent >= LINE_WIDTH || (used / width <= 5 && longest > 6)) return 1;
  const effectiveWidth = Math.max(width - 3 - Math.sqrt(width - used / total), 1);
  const square = Math.round(Math.sqrt(2.5 * effectiveWidth * cells.length) / effectiveWidth);
  return Math.min(square, Math.floor((LINE_WIDTH - indent) / width), MOST_COLUMNS);
}

function inColumns({ entries, columns }: Items, indent: number): string[] {
  const remainder = entries.at(-1)?.startsWith("... ") ? entries.slice(-1) : [];
  const cells = entries.slice(0, entries.length - remainder.length);
  const count = columnCount(cells, entries.length, indent);
  if (count <= 1) return entries;
  const widths: number[] = [];
  cells.forEach((cell, index) => {
    widths[index % count] = Math.max(widths[index % count] ?? 0, cell.length);
  });
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += count) {
    const row = cells.slice(start, start + count).map((cell, column, all) => {
      const padding = " ".repeat((widths[column] ?? 0) - cell.length);
      const last = column === all.length - 1;
      if (columns === "right") return padding + cell + (last ? "" : SEPARATOR);
      return last ? cell : cell + SEPARATOR + padding;
    });
    rows.push(row.join(""));
  }
  return [...rows, ...remainder];
}

export function layOut(items: Items, depth: number): string {
  const { open, close, entries } = items;
  if (entries.length === 0) return open + close;
  const indent = depth * 2;
  const flat = entries.every((entry) => !entry.includes("\n"));
  const lines =
    items.columns && flat && entries.length > MOST_ON_ONE_LINE ? inColumns(items, indent) : entries;
  const length = entries.join(SEPARATOR).length + SEPARATOR.length + indent + open.length;
  if (flat && lines === entries && length + 10 <= LINE_WIDTH)
    return `${open} ${entries.join(SEPARATOR)} ${close}`;
  const margin = `\n${" ".repeat(indent)}`;
  return `${open}${margin}  ${lines.join(`,${margin}  `)}${margin}${close}`;
}
