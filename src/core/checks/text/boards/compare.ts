/** Says how the board that a program shows differs from the one that is due. */
import { counted, listed } from "../../../base/words.ts";
import { findDrawings } from "./find.ts";
import { type BoardShape, EMPTY } from "./rows.ts";

/** Its rows, each a string or a list of cells. A space is an empty cell, but in a board of one row it is only spacing. */
export type Board = readonly (string | readonly string[])[];
/** By default, the marks are those in the board, with `X` and `O`, or for one row the alphabet and `_`. */
export interface BoardOptions extends Partial<Pick<BoardShape, "marks" | "blanks">> {
  /** The task's word for it, such as `clue`, which messages use. The default is `board`. */
  name?: string;
}

export interface BoardMistake {
  /** Follows `The program should`. */
  message: string;
  evidence: { expected: string; actual?: string };
}

type Cells = readonly (readonly string[])[];

const USUAL_MARKS = { strip: "ABCDEFGHIJKLMNOPQRSTUVWXYZ_", grid: "XO" };
const SPACES_AND_FRAMES = /[ |[\]\u2500-\u257f]/g;
const UNCLEAR =
  "that can be read in only one way, but the check could not tell which cell each mark is in. Print a dot in each empty cell, or put | between the cells.";

export const boardName = (options?: BoardOptions): string => options?.name ?? "board";

function cellsOf(board: Board): Cells {
  const rows = board.map((row) => [...row].map((cell) => cell || EMPTY));
  const [first = []] = rows;
  if (first.length === 0 || rows.some((row) => row.length !== first.length))
    throw new Error("A board needs at least one cell, and its rows must all have the same length.");
  const long = rows.flat().find((cell) => cell.length > 1 && [...cell].length > 1);
  if (long) throw new Error(`Each cell of a board must be one character, and "${long}" is not.`);
  return rows.length === 1 ? [first.filter((cell) => cell !== EMPTY)] : rows;
}

function differences(due: Cells, seen: Cells): [row: number, column: number][] {
  return due.flatMap((cells, row) =>
    cells.flatMap((cell, column): [number, number][] =>
      cell.toLowerCase() === seen[row]?.[column]?.toLowerCase() ? [] : [[row, column]],
    ),
  );
}

/** One row is spaced as `board` is, since its spaces may part its words. */
function drawn(cells: Cells, [first = []]: Board): string {
  if (cells.length === 1) {
    const marks = cells.flat();
    return [...first].map((cell) => ((cell || EMPTY) === EMPTY ? EMPTY : marks.shift())).join("");
  }
  const blank = cells.flat().includes(".") ? EMPTY : ".";
  return cells.map((row) => row.map((cell) => (cell === EMPTY ? blank : cell)).join(" ")).join("\n");
}

function wrongCell(due: Cells, seen: Cells, name: string): string {
  const [[row, column] = [0, 0], ...others] = differences(due, seen);
  const named = (cells: Cells): string =>
    cells[row]?.[column] === EMPTY ? "an empty cell" : `"${cells[row]?.[column]}"`;
  const place =
    due.length === 1
      ? `in place ${column + 1} of the ${name}`
      : `in row ${row + 1}, column ${column + 1} of the ${name}`;
  const corner = due.length === 1 ? "left, without spaces" : "top left";
  const more =
    others.length > 0 ? ` The ${name} differs in ${counted(others.length, "other place")} too.` : "";
  return `show ${named(due)} ${place} (counting from 1 at the ${corner}), but it showed ${named(seen)} there.${more}`;
}

function noBoard(due: Cells, board: Board, { rows, columns }: BoardShape, name: string): string {
  if (rows === 1) return `show the ${name} "${drawn(due, board)}", but it did not.`;
  const marks = [...new Set(due.flat())].filter((cell) => cell !== EMPTY).sort();
  const using = marks.length > 0 ? ` Use ${listed(marks.map((mark) => `"${mark}"`))} for the marks.` : "";
  const empty = due.flat().includes(EMPTY) ? " Make sure that the empty cells can be seen." : "";
  return `show a ${name} of ${counted(rows, "row")} and ${counted(columns, "column")}, but the check could not find one. Print each row on a line of its own.${using}${empty}`;
}

/** Undefined when the text shows the board. */
export function boardMistake(shown: string, board: Board, options: BoardOptions): BoardMistake | undefined {
  const due = cellsOf(board);
  const [rows, columns] = [due.length, due[0]?.length ?? 0];
  // A quick way out for the commonest board of one row, which has a line to itself.
  if (
    rows === 1 &&
    shown
      .replace(SPACES_AND_FRAMES, "")
      .split("\n")
      .includes(due[0]?.join("") ?? "")
  )
    return undefined;
  const usual = options.marks ?? USUAL_MARKS[rows === 1 ? "strip" : "grid"];
  const marks = (usual + due.flat().join("")).replaceAll(EMPTY, "");
  const shape = { rows, columns, marks: [...new Set(marks)].join(""), blanks: options.blanks };
  const drawings = findDrawings(shown, shape);
  const distance = (seen: Cells): number => differences(due, seen).length;
  const clear = drawings.flatMap((readings) => (readings.length === 1 ? readings : []));
  // A later board is the likelier to be meant, when two are as near.
  const [nearest] = clear.reverse().sort((a, b) => distance(a) - distance(b));
  if (nearest && distance(nearest) === 0) return undefined;

  const [expected, name] = [drawn(due, board), boardName(options)];
  const isUnclear = drawings.some((readings) => readings.length > 1);
  if (drawings.flat().some((seen) => distance(seen) === 0) || (isUnclear && !nearest))
    return { message: `show a ${name} ${UNCLEAR}`, evidence: { expected } };
  // Ordinary words can be read as a row of letters, so a row must be close to count as the board.
  if (!nearest || (rows === 1 && distance(nearest) > columns / 2))
    return { message: noBoard(due, board, shape, name), evidence: { expected } };
  return { message: wrongCell(due, nearest, name), evidence: { expected, actual: drawn(nearest, board) } };
}
