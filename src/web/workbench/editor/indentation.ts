export const INDENT = "  ";

/** Puts `text` in place of the characters from `start` up to `end`. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
  /** What is selected afterwards, when that is not a cursor after the new text. */
  select?: [number, number];
}

function lineStart(source: string, offset: number): number {
  return source.slice(0, offset).lastIndexOf("\n") + 1;
}

function indentOf(line: string): string {
  return line.slice(0, line.search(/[^ \t]|$/));
}

/** Enter keeps the line's indentation, and goes one deeper after an opening bracket. */
export function breakLine(source: string, start: number, end: number): TextEdit {
  const before = source.slice(lineStart(source, start), start);
  const sameLevel = `\n${indentOf(before)}`;
  if (!/[{[(]\s*$/.test(before)) return { start, end, text: sameLevel };
  const deeper = sameLevel + INDENT;
  if (!/[}\])]/.test(source.charAt(end))) return { start, end, text: deeper };
  const cursor = start + deeper.length;
  return { start, end, text: deeper + sameLevel, select: [cursor, cursor] };
}

/** A `}` that starts a line goes under the start of the line with its `{`. */
export function closeBlock(source: string, start: number, end: number): TextEdit | undefined {
  const from = lineStart(source, start);
  if (source.slice(from, start).trim() !== "") return undefined;
  let depth = 1;
  for (let offset = from - 1; offset >= 0; offset--) {
    if (source[offset] === "}") depth++;
    if (source[offset] === "{") depth--;
    if (depth === 0)
      return { start: from, end, text: `${indentOf(source.slice(lineStart(source, offset)))}}` };
  }
  return undefined;
}

/** Moves the selected lines one level. */
export function shiftLines(source: string, start: number, end: number, direction: "in" | "out"): TextEdit {
  const from = lineStart(source, start);
  const lineEnd = source.indexOf("\n", Math.max(start, end - 1));
  const to = lineEnd === -1 ? source.length : lineEnd;
  const text = source
    .slice(from, to)
    .split("\n")
    .map((line) => (direction === "in" ? INDENT + line : line.replace(/^( {1,2}|\t)/, "")))
    .join("\n");
  const cursor = Math.max(from, start + text.length - (to - from));
  return {
    start: from,
    end: to,
    text,
    select: start === end ? [cursor, cursor] : [from, from + text.length],
  };
}
