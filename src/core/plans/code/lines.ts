import jsTokens from "js-tokens";

/** A line of a program, with what is needed to move it safely. */
export interface Line {
  text: string;
  /** The text without its comments, with every string emptied. */
  code: string;
  /** The line starts inside a string or comment, so its spaces matter. */
  isInside: boolean;
  /** How many more brackets are open at its end than at its start. */
  opens: number;
  /** The lowest that `opens` gets along the line: -1 for `} else {`. */
  dips: number;
  /** The id of the step whose numbered comment this is. */
  step?: number;
}

/** From the line at `start` up to, but without, the line at `end`. */
export interface Span {
  start: number;
  end: number;
}

export const INDENT = 2;

function emptyLine(isInside: boolean): Line {
  return { text: "", code: "", isInside, opens: 0, dips: 0 };
}

export function linesOf(source: string): Line[] {
  let line = emptyLine(false);
  const lines = [line];
  for (const { type, value } of jsTokens(source)) {
    if (/String|Template|Regular/.test(type)) line.code += '""';
    else if (!/Comment|LineTerminator/.test(type)) line.code += value;
    if ((type === "Punctuator" && "{[(".includes(value)) || type === "TemplateHead") line.opens++;
    if ((type === "Punctuator" && "}])".includes(value)) || type === "TemplateTail") line.opens--;
    line.dips = Math.min(line.dips, line.opens);
    for (const [index, piece] of value.split("\n").entries()) {
      if (index > 0) {
        line = emptyLine(type !== "LineTerminatorSequence");
        lines.push(line);
      }
      line.text += piece;
    }
  }
  return lines;
}

/** Whether every bracket, template and comment that is opened is also closed. */
export function isClosed(source: string): boolean {
  // An added last line falls inside whatever was left open.
  const lines = linesOf(`${source}\n`);
  return isBalanced(lines) && !lines.at(-1)?.isInside;
}

export function isBalanced(lines: readonly Line[]): boolean {
  let depth = 0;
  for (const { opens, dips } of lines) {
    if (depth + dips < 0) return false;
    depth += opens;
  }
  return depth === 0;
}

export function isBlank(line: Line | undefined): boolean {
  return line !== undefined && !line.isInside && line.text.trim() === "";
}

export function indentOf(line: Line | undefined): number {
  return Math.max(0, line?.text.search(/\S/) ?? 0);
}

export function indented(lines: readonly Line[], by: number): Line[] {
  return lines.map((line) => {
    if (line.isInside || isBlank(line)) return line;
    return { ...line, text: " ".repeat(Math.max(0, indentOf(line) + by)) + line.text.trimStart() };
  });
}

/** The index of the first line from `from` on that is just this text, or -1. */
export function find(lines: readonly Line[], text: string, from: number = 0): number {
  return lines.findIndex((line, index) => index >= from && !line.isInside && line.text.trim() === text);
}

/** Puts new words on a line, at its old indent. */
export function reword(line: Line | undefined, text: string): void {
  if (line) line.text = " ".repeat(indentOf(line)) + text;
}

/** Where the lines from `start` run into a bracket that closes around them, or into a line that `stops`. */
export function runFrom(lines: readonly Line[], start: number, stops?: (line: Line) => boolean): number {
  let depth = 0;
  let end = start;
  for (const line of lines.slice(start)) {
    if (depth + line.dips < 0 || (depth === 0 && stops?.(line))) break;
    depth += line.opens;
    end++;
  }
  while (end > start && isBlank(lines[end - 1])) end--;
  return end;
}

function isOpening(line: Line | undefined): boolean {
  return line === undefined || line.code.trimEnd().endsWith("{");
}

function isClosing(line: Line | undefined): boolean {
  return line === undefined || line.dips < 0;
}

/** Adds a paragraph, with a blank line between it and its neighbours. */
export function paste(lines: Line[], at: number, paragraph: readonly Line[]): void {
  const before = isBlank(lines[at - 1]) || isOpening(lines[at - 1]) ? [] : linesOf("");
  const after = isBlank(lines[at]) || isClosing(lines[at]) ? [] : linesOf("");
  lines.splice(at, 0, ...before, ...paragraph, ...after);
}

/** Takes out a paragraph, and the blank line that it no longer needs. */
export function cut(lines: Line[], { start, end }: Span): Line[] {
  const paragraph = lines.splice(start, end - start);
  if (isBlank(lines[start - 1]) && (isBlank(lines[start]) || isClosing(lines[start])))
    lines.splice(start - 1, 1);
  else if (isOpening(lines[start - 1]) && isBlank(lines[start])) lines.splice(start, 1);
  return paragraph;
}

export function countUses(lines: readonly Line[], name: string): number {
  return lines.flatMap(({ code }) => code.split(/[^\w$]+/)).filter((word) => word === name).length;
}

export function isDeclared(lines: readonly Line[], name: string): boolean {
  const declaration = new RegExp(`\\b(?:function|let|const|var)\\s+${name}\\b`);
  return lines.some(({ code }) => declaration.test(code));
}

const HEADER =
  /^(?:export\s+)?(?:function\s+([\w$]+)\s*[(<]|(?:const|let)\s+([\w$]+)\s*=\s*(?:function\b|\((?:[^()]*\)[^=;]*=>|$)))/;

/** The name of the function that a line starts. */
export function functionOn({ code }: Line): string | undefined {
  const [, declared, held] = HEADER.exec(code.trim()) ?? [];
  return declared ?? held;
}

/** The index of the line that starts a function, or -1. */
export function headerAt(lines: readonly Line[], name: string): number {
  return lines.findIndex((line) => line.code.includes(name) && functionOn(line) === name);
}

/** The lines between the braces of the statement that starts at `first`, if they are on lines of their own. */
export function blockAt(lines: readonly Line[], first: number): Span | undefined {
  let depth = 0;
  for (const [index, line] of lines.slice(first).entries()) {
    depth += line.opens;
    const start = first + index + 1;
    if (isOpening(line) && (depth === 1 || line.dips < 0)) return { start, end: runFrom(lines, start) };
    if (depth <= 0 && !lines[start]?.code.trimStart().startsWith("{")) break;
  }
  return undefined;
}

export function bodyOf(lines: readonly Line[], name: string): Span | undefined {
  const first = headerAt(lines, name);
  return first < 0 ? undefined : blockAt(lines, first);
}

/** Puts the braces of a block that is all on one line on lines of their own, so that a comment can go between them. */
export function openBraces(lines: Line[], at: number): void {
  const line = lines[at];
  if (!line || line.isInside || !isClosed(line.text)) return;
  const margin = `\n${" ".repeat(indentOf(line))}`;
  let [text, depth, previous, isBlock] = ["", 0, "", false];
  for (const { value } of jsTokens(line.text)) {
    if (/^[)\]}]$/.test(value)) depth--;
    if (depth === 0 && value === "{") isBlock = /[\w)\]>]$/.test(previous) && previous !== "return";
    if (depth === 0 && value === "}" && isBlock) text = text.trimEnd() + margin;
    if (depth === 1 && previous === "{" && isBlock && value.trim() && /{\s*$/.test(text))
      text = text.trimEnd() + margin + " ".repeat(INDENT);
    text += value;
    if (/^[([{]$/.test(value)) depth++;
    if (value.trim()) previous = value;
  }
  if (text !== line.text) lines.splice(at, 1, ...linesOf(text));
}

/** The line that starts the outermost statement around a line. Undefined for a line at the top level. */
export function outermostAround(lines: readonly Line[], inner: number): Line | undefined {
  let depth = 0;
  let outer: Line | undefined;
  for (const line of lines.slice(0, inner)) {
    if (depth === 0 && !line.isInside && !/^\s*{/.test(line.code)) outer = line;
    depth += line.opens;
  }
  return depth > 0 ? outer : undefined;
}

export function textOf(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}
