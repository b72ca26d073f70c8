/**
 * A test of chance makes thousands of calls with a few whole numbers each, and JSON would cost more than the calls.
 * Such values cross in cells of memory that both sides can see. The host and the guest both run this code.
 */

export const CELL_COUNT = 128;

export type Simple = undefined | number | number[];

/** Each value starts with one of these, or with an array's length. */
const UNDEFINED = -1;
const NUMBER = -2;
const END = -3;

// Captured before the program runs, in case it replaces `Array.isArray`.
const { isArray } = Array;

/** Gives whether every value was simple and they all fitted. If not, the cells must not be read. */
export function writeCells(cells: Int32Array, values: readonly unknown[]): boolean {
  let at = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value === undefined) cells[at++] = UNDEFINED;
    else if (typeof value === "number" && (value | 0) === value) {
      cells[at++] = NUMBER;
      cells[at++] = value;
    } else if (isArray(value) && value.length < CELL_COUNT) {
      const { length } = value;
      cells[at++] = length;
      for (let place = 0; place < length; place++) {
        const item: unknown = value[place];
        if (typeof item !== "number" || (item | 0) !== item) return false;
        cells[at++] = item;
      }
    } else return false;
  }
  cells[at] = END;
  return at < CELL_COUNT;
}

export function readCells(cells: Int32Array): Simple[] {
  const values: Simple[] = [];
  for (let at = 0, index = 0; at < CELL_COUNT && cells[at] !== END; index++) {
    const kind = cells[at++] as number;
    if (kind === UNDEFINED) values[index] = undefined;
    else if (kind === NUMBER) values[index] = cells[at++];
    else {
      const items: number[] = [];
      for (let place = 0; place < kind && at < CELL_COUNT; place++) items[place] = cells[at++] as number;
      values[index] = items;
    }
  }
  return values;
}
