/** Finds the bracket that has no partner. Counting tells that there is one; indentation tells which. */
import { type Code, endOfLine, excerpt } from "../code.ts";
import type { Mistake } from "../finding.ts";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const HEADER = /^(?:\} *)?(if|else|for|while|do|function)\b[^{]*$/;

interface Bracket {
  mark: string;
  start: number;
  /** The indentation of the statement that it is in. */
  indent: number;
  /** Whether it has contents yet: more on its line, or a line that is indented further. */
  isFilled?: boolean;
}

const at = ({ start }: Bracket, message: string): Mistake => ({ start, end: start + 1, message });
const indentOf = (line: string): number => line.replaceAll("\t", "  ").search(/\S/);

function unclosed({ source }: Code, bracket: Bracket): Mistake {
  const { mark, start } = bracket;
  const before = source.slice(source.lastIndexOf("\n", start) + 1, start);
  if (mark === "{") {
    const [, name, keyword] =
      /function\s+([\p{ID_Continue}$]+)|\b(if|else|for|while|do|switch)\b/u.exec(before) ?? [];
    const owner = name ? `The { that starts ${name}` : keyword ? `The { of this ${keyword}` : "This {";
    return at(bracket, `${owner} is never closed. Add a } after the last line that belongs inside it.`);
  }
  const rest = source.slice(start, endOfLine(source, start));
  if (mark === "(" && /[\w)] *\/\/ *\w+ *\)/.test(rest))
    return at(
      bracket,
      "// starts a comment, so it hides the ) on this line. To divide and round down, write Math.floor(a / b).",
    );
  const word = /[\p{ID_Continue}$.]+(?= *$)/u.exec(before.slice(-60))?.[0];
  const owner = word ? `The ${mark} after ${excerpt(word)}` : `This ${mark}`;
  return at(bracket, `${owner} is never closed. Add a ${CLOSERS[mark]} where it should end.`);
}

function unopened({ masked }: Code, bracket: Bracket): Mistake {
  const { mark, indent } = bracket;
  const above = masked.slice(0, masked.lastIndexOf("\n", bracket.start) + 1).split("\n");
  const index = above.findLastIndex((line) => line.trim() !== "" && indentOf(line) <= indent);
  const header = above[index] ?? "";
  const keyword = mark === "}" && HEADER.exec(header.trim())?.[1];
  if (keyword && indentOf(header) === indent) {
    const end = above
      .slice(0, index + 1)
      .join("\n")
      .trimEnd().length;
    const message = `This ${keyword} has a closing } but no opening one. Add a { at the end of this line.`;
    return { start: end - header.trim().length, end, message };
  }
  const opener = Object.keys(CLOSERS).find((key) => CLOSERS[key] === mark);
  return at(
    bracket,
    `This ${mark} has no ${opener} to close. Remove it, or add the ${opener} that is missing.`,
  );
}

export function bracketMistake(code: Code): Mistake | undefined {
  const open: Bracket[] = [];
  /** The first { that the indentation leaves without a }, and the first } that is indented too far for its {. */
  let leftOpen: Bracket | undefined;
  let tooEarly: Bracket | undefined;
  let lineStart = 0;

  for (const line of code.masked.split("\n")) {
    let indent = indentOf(line);
    const block = open.at(-1);
    if (block?.mark === "{" && indent >= 0 && !/^\s*(case|default)\b/.test(line)) {
      const closes = line.trimStart().startsWith("}");
      if (closes ? indent < block.indent : indent <= block.indent && block.isFilled) leftOpen ??= block;
      if (closes && indent > block.indent)
        tooEarly ??= { mark: "}", start: lineStart + line.indexOf("}"), indent };
      block.isFilled ||= indent > block.indent;
    }
    for (const { 0: mark, index } of line.matchAll(/[()[\]{}]/g)) {
      const bracket = { mark, start: lineStart + index, indent };
      if (mark in CLOSERS) {
        open.push({ ...bracket, isFilled: index < line.trimEnd().length - 1 });
        continue;
      }
      const top = open.pop();
      if (top && CLOSERS[top.mark] === mark) {
        // A condition may run over several lines, and its block belongs to the first of them.
        if (mark === ")") indent = top.indent;
      } else if (!top) return unopened(code, mark === "}" ? (tooEarly ?? bracket) : bracket);
      else if (open.some((outer) => CLOSERS[outer.mark] === mark))
        return unclosed(code, top.mark === "{" ? (leftOpen ?? top) : top);
      else if (top.start < lineStart) return top.mark === "{" ? unopened(code, bracket) : unclosed(code, top);
      else
        return at(
          bracket,
          `This ${mark} does not match the ${top.mark} before it. Close that with ${CLOSERS[top.mark]}.`,
        );
    }
    lineStart += line.length + 1;
  }
  const last =
    open.findLast(({ mark }) => mark !== "{") ?? (open.length > 0 ? (leftOpen ?? open.at(-1)) : undefined);
  return last && unclosed(code, last);
}
