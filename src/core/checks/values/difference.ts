/** Finds the first place where a value is not what it should be. */
import { type Comparer, kindOf, lacksClass, type Pair, strayIn } from "./equality.ts";

/** An array, a record, a Map or a Set on each side, and the index or key of one part of it. */
export interface Level {
  expected: object;
  actual: object;
  key: unknown;
}

/**
 * `levels` lead to the place, from the outside in. With none, the values differ as wholes. The last level's part is
 * `changed`, `missing` from the actual value, `extra` in it, or a `stray` that was written outside an array.
 */
export interface Difference {
  kind: "changed" | "missing" | "extra" | "stray";
  levels: Level[];
  expected: unknown;
  actual: unknown;
  /** The last level has the right items, in another order. */
  isReordered?: boolean;
  /** A key that the last level should not have, beside the one that is missing. */
  spare?: { key: unknown };
}

/** So many items are followed, to tell one that is missing from one that is changed. */
const FOLLOWED = 2;

function isReordering(expected: unknown[], actual: unknown[], comparer: Comparer): boolean {
  const [due, got] = [expected, actual].map((items) => items.toSorted((a, b) => comparer.order(a, b)));
  // Among flags or marks, two that are swapped are hardly ever a matter of order.
  const kinds = due?.filter((item, index) => index === 0 || comparer.order(item, due[index - 1]) !== 0);
  return 2 * (kinds?.length ?? 0) > expected.length && comparer.same(due, got);
}

function inArray(expected: unknown[], actual: unknown[], comparer: Comparer, outer: Level[]): Difference {
  const shared = Math.min(expected.length, actual.length);
  let at = 0;
  while (at < shared && comparer.same(expected[at], actual[at])) at++;
  const levels = [...outer, { expected, actual, key: at }];
  const found = { levels, expected: expected[at], actual: actual[at] };
  const lack = expected.length - actual.length;
  const stray = at === shared && lack === 0 && strayIn(expected, actual);
  if (stray) {
    const key = stray.index;
    return {
      kind: "stray",
      levels: [...outer, { expected, actual, key }],
      expected: undefined,
      actual: stray.value,
    };
  }
  // An item is missing, and not changed, when what follows it comes one place early.
  const slips = (longer: unknown[], shorter: unknown[]): boolean =>
    at === shared || comparer.same(longer.slice(at + 1, at + 1 + FOLLOWED), shorter.slice(at, at + FOLLOWED));
  if (lack > 0 && slips(expected, actual)) return { kind: "missing", ...found };
  if (lack < 0 && slips(actual, expected)) return { kind: "extra", ...found };
  if (lack === 0 && isReordering(expected, actual, comparer))
    return { kind: "changed", ...found, isReordered: true };
  return differenceIn(expected[at], actual[at], comparer, levels);
}

function inPairs(expected: object, actual: object, comparer: Comparer, outer: Level[]): Difference {
  const [due, got] = [comparer.pairsOf(expected), comparer.pairsOf(actual)];
  let [missing, extra, changed]: (Pair | undefined)[] = [];
  let changedTo: unknown;
  for (let [left, right] = [0, 0]; left < due.length || right < got.length; ) {
    const [a, b] = [due[left], got[right]];
    const order = a && b ? comparer.order(a[0], b[0]) : a ? -1 : 1;
    if (order < 0) missing ??= a;
    else if (order > 0) extra ??= b;
    else if (!changed && !comparer.same(a?.[1], b?.[1])) [changed, changedTo] = [a, b?.[1]];
    if (order <= 0) left++;
    if (order >= 0) right++;
  }
  const levelsTo = ([key]: Pair): Level[] => [...outer, { expected, actual, key }];
  if (missing) {
    const spare = extra && { key: extra[0] };
    return { kind: "missing", levels: levelsTo(missing), expected: missing[1], actual: undefined, spare };
  }
  if (extra) return { kind: "extra", levels: levelsTo(extra), expected: undefined, actual: extra[1] };
  if (changed) return differenceIn(changed[1], changedTo, comparer, levelsTo(changed));
  return { kind: "changed", levels: outer, expected, actual };
}

/** For values that are not the same. */
export function differenceIn(
  expected: unknown,
  actual: unknown,
  comparer: Comparer,
  levels: Level[] = [],
): Difference {
  const kind = kindOf(expected);
  if (kind !== kindOf(actual) || kind === "number" || kind === "other" || lacksClass(expected, actual))
    return { kind: "changed", levels, expected, actual };
  return Array.isArray(expected)
    ? inArray(expected, actual as unknown[], comparer, levels)
    : inPairs(expected as object, actual as object, comparer, levels);
}

/** Rows of plain cells, such as numbers, texts or flags. */
export function isGrid(value: unknown): value is unknown[][] {
  const isCell = (cell: unknown): boolean => typeof cell !== "object" || cell === null;
  return (
    Array.isArray(value) && value.length > 0 && value.every((row) => Array.isArray(row) && row.every(isCell))
  );
}

/** The index of the first character that differs. */
export function firstDifferentIndex(expected: string, actual: string): number {
  let at = 0;
  while (at < expected.length && expected[at] === actual[at]) at++;
  // A pair of surrogates is one character.
  return /[\ud800-\udbff]/.test(expected[at - 1] ?? "") ? at - 1 : at;
}
