/** When two values are the same: fractions within rounding, and records, Maps and Sets in any order. */
import { classNames, isRecord, Opaque, strays } from "../../sandbox/values.ts";
import { isWithinRounding } from "./rounding.ts";

export type Kind = "array" | "record" | "Map" | "Set" | "number" | "other";
export type Pair = readonly [key: unknown, value: unknown];

export function kindOf(value: unknown): Kind {
  if (typeof value === "number") return "number";
  if (Array.isArray(value)) return "array";
  if (value instanceof Map) return "Map";
  if (value instanceof Set) return "Set";
  return isRecord(value) ? "record" : "other";
}

const sign = (a: string | number, b: string | number): number => (a < b ? -1 : a > b ? 1 : 0);

/** What is not data never equals data that prints like it. */
const textOf = (value: unknown): string =>
  value instanceof Opaque ? `<${value.text}` : `${typeof value}${value}`;

/** Gives values an order, so that what has no order of its own can be sorted and then compared in step. */
export class Comparer {
  readonly #scale: number;
  readonly #sorted = new Map<object, Pair[]>();

  /** See `isWithinRounding` for `scale`. */
  constructor(scale = 0) {
    this.#scale = scale;
  }

  same(expected: unknown, actual: unknown): boolean {
    return this.order(expected, actual, true) === 0;
  }

  /** The entries of a record, a Map or a Set, in the order of their keys. A Set's items are its keys. */
  pairsOf(value: object): Pair[] {
    const known = this.#sorted.get(value);
    if (known) return known;
    const pairs: Pair[] =
      value instanceof Set
        ? [...value].map((item) => [item, undefined])
        : value instanceof Map
          ? [...value]
          : Object.entries(value);
    pairs.sort((a, b) => this.order(a[0], b[0]) || this.order(a[1], b[1]));
    this.#sorted.set(value, pairs);
    return pairs;
  }

  /** 0 for equal values. With `isDue`, `a` is the expected one, and `b` must not fall short of it. */
  order(a: unknown, b: unknown, isDue = false): number {
    if (a === b) return 0;
    if (typeof a === "string" && typeof b === "string") return sign(a, b);
    if (typeof a === "number" && typeof b === "number") {
      if (isWithinRounding(a, b, this.#scale)) return 0;
      return sign(a, b) || (Number.isNaN(a) ? 1 : -1);
    }
    const kind = kindOf(a);
    if (kind !== kindOf(b)) return sign(kind, kindOf(b));
    if (kind === "other") return sign(textOf(a), textOf(b));
    if (isDue && (lacksClass(a, b) || strayIn(a, b))) return 1;
    const [left, right] = [a, b].map((one) => (Array.isArray(one) ? one : this.pairsOf(one as object))) as [
      unknown[],
      unknown[],
    ];
    let order = left.length - right.length;
    for (let index = 0; order === 0 && index < left.length; index++)
      order = this.order(left[index], right[index], isDue);
    return order;
  }
}

/** An object of a class will do for a record, as it does in TypeScript. A record will not do for it, having no methods. */
export function lacksClass(expected: unknown, actual: unknown): boolean {
  return classNames.has(expected as object) && !classNames.has(actual as object);
}

export function strayIn(expected: unknown, actual: unknown): { index: string; value: unknown } | undefined {
  return strays.has(expected as object) ? undefined : strays.get(actual as object);
}

export function areEqual(expected: unknown, actual: unknown, scale = 0): boolean {
  return expected === actual || new Comparer(scale).same(expected, actual);
}
