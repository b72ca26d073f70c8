import { listed } from "../../base/words.ts";
import type { Remark } from "./types.ts";

const MOST_LISTED = 4;

/** "a, b and c", with no repeats, and cut short when there are many. */
export function listedBriefly(items: readonly (string | number)[]): string {
  const all = [...new Set(items)].map(String);
  const shown =
    all.length > MOST_LISTED + 1 ? [...all.slice(0, MOST_LISTED), `${all.length - MOST_LISTED} more`] : all;
  return listed(shown);
}

export function listedNames(names: readonly string[]): string {
  return listedBriefly(names.map((name) => `\`${name}\``));
}

/** The wording for one thing, or for several different ones. */
export function byCount(items: readonly unknown[], one: string, many: string): string {
  return new Set(items).size === 1 ? one : many;
}

/** A remark at the first of these lines, which points to the others: "… See lines 4 and 9 too." */
export function remarkAt([line, ...rest]: readonly number[], text: string): Remark | undefined {
  if (line === undefined) return undefined;
  const others = rest.filter((other) => other !== line);
  if (others.length === 0) return { line, text };
  return { line, text: `${text} See ${byCount(others, "line", "lines")} ${listedBriefly(others)} too.` };
}
