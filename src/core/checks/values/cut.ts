/** Cuts two values down to the parts around their difference. */
import { counted, shortened } from "../../base/words.ts";
import { asCode, keyAsCode } from "../../sandbox/values.ts";
import { type Difference, firstDifferentIndex, isGrid, type Level } from "./difference.ts";
import { type Comparer, kindOf } from "./equality.ts";
import type { Excerpt, Excerpts, GridExcerpt, Piece } from "./excerpt.ts";

type Side = keyof Excerpts;

/** In characters. A grid's width suits a phone. */
const LONGEST = { part: 60, neighbours: 45, text: 40, cell: 12, gridLine: 32 };
const MOST = { rows: 7, levels: 4 };
const FEWEST_COLUMNS = 3;
const MISSING: Piece = { text: "(missing)", isMarked: true };

const brief = (value: unknown, longest = LONGEST.part): string => shortened(asCode(value), longest);

function textPieces(text: string, other: string): Piece[] {
  const at = firstDifferentIndex(text, other);
  const [character = ""] = text.slice(at, at + 2);
  const [start, end] = [Math.max(0, at - LONGEST.text), at + character.length + LONGEST.text];
  const inner = (part: string): string => JSON.stringify(part).slice(1, -1);
  return [
    { text: `${start > 0 ? "…" : '"'}${inner(text.slice(start, at))}` },
    { text: inner(character) || "(it ends here)", isMarked: true },
    { text: `${inner(text.slice(at + character.length, end))}${end < text.length ? "…" : '"'}` },
  ];
}

export function areLongTexts(expected: unknown, actual: unknown): boolean {
  return typeof expected === "string" && typeof actual === "string" && expected.length > LONGEST.part - 2;
}

function markedPart({ expected, actual, ...difference }: Difference, side: Side): Piece[] {
  const [own, other] = side === "expected" ? [expected, actual] : [actual, expected];
  if (difference.kind === "changed" && areLongTexts(expected, actual))
    return textPieces(`${own}`, `${other}`);
  return [{ text: brief(own), isMarked: true }];
}

const BRACKETS = {
  array: ["[", "]"],
  record: ["{ ", " }"],
  Map: ["new Map([", "])"],
  Set: ["new Set([", "])"],
};

/** As many of the parts next to `at` as there is room for, going one way. */
function neighbours(count: number, write: (index: number) => string, from: number, step: 1 | -1): string[] {
  const parts: string[] = [];
  let index = from;
  for (let room = LONGEST.neighbours; index >= 0 && index < count; index += step) {
    const part = write(index);
    room -= part.length + 2;
    if (room < 0) break;
    parts.push(part);
  }
  if (index >= 0 && index < count) parts.push("…");
  return step === 1 ? parts : parts.reverse();
}

class Line {
  readonly #difference: Difference;
  readonly #comparer: Comparer;
  readonly #side: Side;

  constructor(difference: Difference, comparer: Comparer, side: Side) {
    this.#difference = difference;
    this.#comparer = comparer;
    this.#side = side;
  }

  pieces(depth: number): Piece[] {
    const { levels, kind: how, spare } = this.#difference;
    const level = levels[depth];
    if (!level) return markedPart(this.#difference, this.#side);
    const container = level[this.#side];
    const kind = kindOf(container) as keyof typeof BRACKETS;
    const [isLast, isActual] = [depth === levels.length - 1, this.#side === "actual"];
    const pairs = Array.isArray(container) ? undefined : this.#comparer.pairsOf(container);
    const count = pairs?.length ?? (container as unknown[]).length;
    const around = (key: unknown): [string, string] =>
      kind === "Map"
        ? [`[${brief(key)}, `, "]"]
        : [kind === "record" ? `${shortened(keyAsCode(`${key}`), LONGEST.part)}: ` : "", ""];
    const write = (index: number): string => {
      const [key, value] = pairs?.[index] ?? [index, (container as unknown[])[index]];
      return kind === "Set" ? brief(key) : around(key).join(brief(value));
    };

    const key = isLast && isActual && spare ? spare.key : level.key;
    const place = pairs?.findIndex((pair) => this.#comparer.order(pair[0], key) >= 0) ?? Number(key);
    const at = place < 0 && pairs ? count : how === "stray" && isLast ? (place < 0 ? 0 : count) : place;
    const isAbsent =
      isLast && (how === "stray" || (isActual ? how === "missing" && !spare : how === "extra"));
    let own: Piece[];
    if (!isLast || how === "changed") {
      const [open, close] = around(key);
      own = [{ text: open }, ...this.pieces(depth + 1), { text: close }];
    } else if (!isAbsent) own = [{ text: write(at), isMarked: true }];
    else if (how === "stray")
      own = isActual ? [{ text: `${key}: ${brief(this.#difference.actual)}`, isMarked: true }] : [];
    else own = isActual ? [MISSING] : [];

    const parts = [
      ...neighbours(count, write, at - 1, -1).map((text) => [{ text }]),
      ...(own.length > 0 ? [own] : []),
      ...neighbours(count, write, isAbsent ? at : at + 1, 1).map((text) => [{ text }]),
    ];
    const [open = "", close = ""] = BRACKETS[kind];
    return [
      { text: open },
      ...parts.flatMap((part, index) => (index ? [{ text: ", " }, ...part] : part)),
      { text: close },
    ];
  }
}

function joined(pieces: Piece[]): Piece[] {
  const all: Piece[] = [];
  for (const piece of pieces) {
    const last = all.at(-1);
    if (last && !last.isMarked && !piece.isMarked) last.text += piece.text;
    else all.push({ ...piece });
  }
  return all;
}

/** The first of `most` places out of `count`, with `at` as near to their middle as it can be. */
const windowStart = (at: number, most: number, count: number): number =>
  Math.max(0, Math.min(at - (most >> 1), count - most));

function gridsOf([outer, inner]: Level[], comparer: Comparer): Excerpts {
  const grids = { expected: outer?.expected as unknown[][], actual: outer?.actual as unknown[][] };
  const height = Math.max(grids.expected.length, grids.actual.length);
  const top = windowStart(Number(outer?.key), MOST.rows, height);
  const shown = [grids.expected, grids.actual].flatMap((grid) => grid.slice(top, top + MOST.rows));
  const width = Math.max(...shown.map((row) => row.length));
  const column = Number(inner?.key ?? 0);
  const near = shown.flatMap((row) => row.slice(Math.max(0, column - MOST.rows), column + MOST.rows));
  const widest = Math.max(1, ...near.map((cell) => brief(cell, LONGEST.cell).length));
  const columns = Math.max(FEWEST_COLUMNS, Math.floor(LONGEST.gridLine / (widest + 1)));
  const left = windowStart(column, columns, width);

  function excerpt(own: unknown[][], other: unknown[][]): GridExcerpt {
    const rows = own.slice(top, top + MOST.rows).map((cells, down) =>
      cells.slice(left, left + columns).map((cell, across): Piece => {
        const twin = other[top + down] ?? [];
        const isSame = left + across < twin.length && comparer.same(cell, twin[left + across]);
        return { text: brief(cell, LONGEST.cell), ...(!isSame && { isMarked: true }) };
      }),
    );
    const isEven = own.every((row) => row.length === own[0]?.length);
    const size = counted(own.length, "row") + (isEven ? ` of ${own[0]?.length}` : "");
    const isWhole = rows.length === own.length && columns >= width;
    return { caption: isWhole ? size : `Part of ${size}`, top, left, rows };
  }
  return { expected: excerpt(grids.expected, grids.actual), actual: excerpt(grids.actual, grids.expected) };
}

/** The depth of the grid that the difference is in, or -1. */
export function gridDepthOf({ levels }: Difference): number {
  const depth = Math.max(0, levels.length - 2);
  const found = levels.slice(depth).findIndex(({ expected, actual }) => isGrid(expected) && isGrid(actual));
  return found < 0 ? -1 : depth + found;
}

export function linesOf(difference: Difference, comparer: Comparer): Record<Side, { pieces: Piece[] }> {
  const depth = Math.max(0, difference.levels.length - MOST.levels);
  const lineOf = (side: Side): Excerpt & { pieces: Piece[] } => {
    const pieces = new Line(difference, comparer, side).pieces(depth);
    return { pieces: joined(depth > 0 ? [{ text: "… " }, ...pieces, { text: " …" }] : pieces) };
  };
  return { expected: lineOf("expected"), actual: lineOf("actual") };
}

export function excerptsOf(difference: Difference, comparer: Comparer): Excerpts {
  const depth = gridDepthOf(difference);
  // A table has no place for index -1.
  if (depth < 0 || difference.kind === "stray") return linesOf(difference, comparer);
  return gridsOf(difference.levels.slice(depth), comparer);
}
