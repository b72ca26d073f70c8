/** The part of a value that lies around a difference, with the difference marked. It is plain data, for any surface to draw. */

export interface Piece {
  text: string;
  isMarked?: true;
}

/** `top` and `left` are the indexes of the first row and column that are shown. */
export interface GridExcerpt {
  caption: string;
  top: number;
  left: number;
  rows: Piece[][];
}

export type Excerpt = { pieces: Piece[] } | GridExcerpt;

export interface Excerpts {
  expected: Excerpt;
  actual: Excerpt;
}

export function columnsOf({ left, rows }: GridExcerpt): number[] {
  return Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, index) => left + index);
}

const written = ({ text, isMarked }: Piece): string => (isMarked ? `>>${text}<<` : text);

function gridText(grid: GridExcerpt): string {
  const table = [
    ["", ...columnsOf(grid).map(String)],
    ...grid.rows.map((row, index) => [`row ${grid.top + index}`, ...row.map(written)]),
  ];
  const widths =
    table[0]?.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0))) ?? [];
  const centred = (cell: string, width = 0): string =>
    cell.padStart((width + cell.length) >> 1).padEnd(width);
  const lines = table.map((row) => row.map((cell, column) => centred(cell, widths[column])).join("  "));
  return [grid.caption, ...lines.map((line) => `  ${line.trimEnd()}`)].join("\n");
}

/** For where only plain text can go. */
export function excerptsText({ expected, actual }: Excerpts): string {
  const textOf = (one: Excerpt): string =>
    "pieces" in one ? one.pieces.map(written).join("") : gridText(one);
  return `Expected: ${textOf(expected)}\nGot:      ${textOf(actual)}`;
}
