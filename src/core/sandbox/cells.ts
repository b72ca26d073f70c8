/**
 * A test of chance makes thousands of calls with a few whole numbers each, and JSON would cost more than the calls.
 * Such values cross in cells of memory that both sides can see. The host and the guest both run this code.
 */

export const CELL_COUNT = 128;

export type Simple = undefined | number | number[];

/** The first cell counts the values. Each value starts with one of these, or with an array's length. */
const UNDEFINED = -1;
const NUMBER = -2;

// Captured before the program runs, in case it replaces `Array.isArray`.
const { isArray } = Array;

/**
 * A list of this length, up to `CELL_COUNT`. Its places exist already, so filling them runs no setter that a program
 * has put on a prototype.
 */
export const blankList: <Item>(length: number) => Item[] = Array.prototype.toSpliced.bind(
  Array.from({ length: CELL_COUNT }),
);

/** Gives whether every value was simple and they all fitted. If not, the cells must not be read. */
export function writeCells(cells: Int32Array, values: readonly unknown[]): boolean {
  let at = 0;
  cells[at++] = values.length;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === undefined) cells[at++] = UNDEFINED;
    else if (typeof value === "number" && (value | 0) === value) {
      cells[at++] = NUMBER;
      cells[at++] = value;
    } else if (isArray(value)) {
      // A proxy may give any length, such as that of a number.
      const { length } = value;
      if (typeof length !== "number" || length >>> 0 !== length || length >= CELL_COUNT) return false;
      cells[at++] = length;
      for (let place = 0; place < length; place++) {
        const item: unknown = value[place];
        if (typeof item !== "number" || (item | 0) !== item) return false;
        cells[at++] = item;
      }
    } else return false;
  }
  return at <= CELL_COUNT;
}

export function readCells(cells: Int32Array): Simple[] {
  const values = blankList<Simple>(cells[0] as number);
  for (let at = 1, index = 0; index < values.length; index++) {
    const kind = cells[at++] as number;
    if (kind === NUMBER) values[index] = cells[at++];
    else if (kind !== UNDEFINED) {
      const items = blankList<number>(kind);
      for (let place = 0; place < kind; place++) items[place] = cells[at++] as number;
      values[index] = items;
    }
  }
  return values;
}
