/** Small changes to a program's text, by the offsets of its nodes. */
import type { Range } from "./syntax.ts";

/** Text to put in place of a range. */
export interface Change extends Range {
  text: string;
}

export const put = ({ start, end }: Range, text: string): Change => ({ start, end, text });
export const insert = (at: number, text: string): Change => ({ start: at, end: at, text });

/** Gives undefined if two of the changes overlap. */
export function applied(text: string, changes: readonly Change[]): string | undefined {
  let [result, done] = ["", 0];
  for (const change of changes.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (change.start < done) return undefined;
    result += text.slice(done, change.start) + change.text;
    done = change.end;
  }
  return result + text.slice(done);
}
