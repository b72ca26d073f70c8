/** Finds boards of one row, such as a word puzzle's. One may follow other words on its line, or run over several lines. */
import { countSteps } from "../reading.ts";
import type { BoardShape } from "./rows.ts";

interface Piece {
  cells: string[];
  line: number;
  /** It holds a mark such as `_`, and so is no ordinary word. */
  isDrawn: boolean;
}

/** Each run of whole words that has as many marks as the board, and is not part of a longer drawing. */
export function findStrips(lines: readonly string[], { columns, marks }: BoardShape): string[][] {
  const known = new Map([...marks].map((mark) => [mark.toLowerCase(), mark]));
  const pieces = lines.flatMap((text, line) =>
    Array.from(text, (character) => (known.has(character) || /\p{L}/u.test(character) ? character : " "))
      .join("")
      .split(" ")
      .filter(Boolean)
      .map((word): Piece => ({ cells: [...word], line, isDrawn: /\P{L}/u.test(word) })),
  );
  countSteps(pieces.length * columns);
  const goesOn = (edge?: Piece, next?: Piece): boolean => next?.isDrawn === true && next.line === edge?.line;
  return pieces.flatMap((piece, first) => {
    if (goesOn(piece, pieces[first - 1])) return [];
    let cells: string[] = [];
    let end = first;
    while (cells.length < columns && end < pieces.length) cells = cells.concat(pieces[end++]?.cells ?? []);
    if (cells.length !== columns || goesOn(pieces[end - 1], pieces[end])) return [];
    return cells.every((cell) => known.has(cell)) ? [cells.map((cell) => known.get(cell) ?? cell)] : [];
  });
}
