import { type NumberedStep, SET_UP, type Variable } from "../plan.ts";
import { commentAt, ownLines, spanOf } from "./comments.ts";
import { docAbove, readDoc, startOfComments, writeDoc } from "./docs.ts";
import {
  bodyOf,
  countUses,
  cut,
  find,
  headerAt,
  INDENT,
  indented,
  indentOf,
  isBalanced,
  isBlank,
  isDeclared,
  type Line,
  linesOf,
  outermostAround,
  paste,
  reword,
  runFrom,
  type Span,
} from "./lines.ts";
import { declaration, docComment, header, isNote, noted, summaryOf, toDo } from "./wording.ts";

// The functions and variables that a plan declares. One is removed only if the learner has not used or edited it.

const PLAIN_CALL = /^\s*(?:\w+\(\);)?\s*$/;

function hasLearnerCode(lines: readonly Line[]): boolean {
  return lines.some(({ code }) => !PLAIN_CALL.test(code));
}

/** Above the steps of the top level, or else above `main`, or else above the function that holds the step. */
function lineForNewFunction(lines: readonly Line[], step: number): number {
  const outer = lines.findIndex(
    (line, at) => at <= step && line.step !== undefined && !outermostAround(lines, at),
  );
  if (outer >= 0) return outer;
  const main = headerAt(lines, "main");
  const holder = outermostAround(lines, step);
  return startOfComments(lines, main < 0 && holder ? lines.indexOf(holder) : Math.max(0, main));
}

/** What a step's function takes with it: what is under its comment, but for its notes and a deleted step's code. */
export function contentOf(lines: readonly Line[], step: NumberedStep, steps: readonly NumberedStep[]): Span {
  const { start: at, end } = spanOf(lines, step, steps);
  const isRetired = (line: Line): boolean => noted([line], "removed").length > 0;
  const others = lines.slice(at + 1, end).findIndex((line) => !isNote(line.text) || isRetired(line));
  const start = others < 0 ? end : at + 1 + others;
  const retired = runFrom(lines, start, (line) => isRetired(line) && indentOf(line) <= indentOf(lines[at]));
  const holdsSteps = lines.slice(retired, end).some((line) => line.step !== undefined);
  return { start, end: holdsSteps ? end : Math.min(end, retired) };
}

/** Adds a step's function, with the step's words as its comment. */
export function addFunction(lines: Line[], step: NumberedStep, head: string, body: readonly Line[]): void {
  const made = [...linesOf(`${docComment(summaryOf(step.text))}\n${head}`), ...body, ...linesOf("}")];
  paste(lines, lineForNewFunction(lines, commentAt(lines, step.id)), made);
}

/** The lines that make a function of a step's code. */
export interface Wrapping {
  header: string;
  call: string;
  /** Lines for the start and the end of its body. */
  first: string[];
  last: string[];
}

/** Moves the lines of `content` into a new function, and leaves a call in their place. */
export function wrap(lines: Line[], step: NumberedStep, content: Span, wrapping: Wrapping): void {
  const at = commentAt(lines, step.id);
  const call = indented(linesOf(wrapping.call), indentOf(lines[at]));
  const body = lines.splice(content.start, content.end - content.start, ...call);
  if (wrapping.first.length === 0) while (isBlank(body[0])) body.shift();
  addFunction(lines, step, wrapping.header, [
    ...indented(wrapping.first.flatMap(linesOf), INDENT),
    ...indented(body, INDENT - indentOf(body.find(({ text }) => text.trim()))),
    ...indented(wrapping.last.flatMap(linesOf), INDENT),
  ]);
}

/** Makes a stub of a step that has no code yet. False if it has some, as moving that needs its types. */
export function addStub(
  lines: Line[],
  step: NumberedStep,
  name: string,
  steps: readonly NumberedStep[],
): boolean {
  const content = contentOf(lines, step, steps);
  if (hasLearnerCode(lines.slice(content.start, content.end))) return false;
  wrap(lines, step, content, { header: header(name), call: `${name}();`, first: [toDo(step)], last: [] });
  return true;
}

/** The reverse of `addStub`, for a function that holds no more than a plan. False for any other. */
export function removeStub(lines: Line[], step: NumberedStep, name: string): boolean {
  const span = bodyOf(lines, name);
  if (!span || countUses(lines, name) !== 2) return false;
  const call = lines[find(lines, `${name}();`)];
  const whole = lines.slice(span.start - 2, span.end + 1);
  const body = whole.slice(2, -1).filter(({ text }) => text.trim() !== toDo(step));
  const frame = [whole[0], whole[1], whole.at(-1)].map((line) => line?.text);
  const isUntouched =
    frame.join() === [docComment(summaryOf(step.text)), header(name), "}"].join() && !hasLearnerCode(body);
  if (!call || !isUntouched || body.includes(call)) return false;
  cut(lines, { start: span.start - 2, end: span.end + 1 });
  lines.splice(lines.indexOf(call), 1, ...indented(body, indentOf(call)));
  return true;
}

/** A function's comment and its "To do" follow the step's words, until the learner changes them. */
export function rewordStub(lines: Line[], old: NumberedStep, step: NumberedStep, name: string): void {
  const at = headerAt(lines, name);
  if (at < 0 || old.text === step.text) return;
  const first = lines[bodyOf(lines, name)?.start ?? -1];
  if (first?.text.trim() === toDo(old)) reword(first, toDo(step));
  const span = docAbove(lines, at);
  const doc = readDoc(lines, span);
  if (span && docComment(doc.text) === docComment(summaryOf(old.text)))
    writeDoc(lines, at, { ...doc, text: summaryOf(step.text) });
}

/** False if the code has something of that name already. */
export function addVariable(lines: Line[], variable: Variable): boolean {
  if (isDeclared(lines, variable.name)) return false;
  const start = commentAt(lines, SET_UP.id);
  const own = ownLines(lines, start);
  const after = isBalanced(own) ? own.findLastIndex(({ text }) => text.trim()) + 1 : 0;
  lines.splice(start + 1 + after, 0, ...indented(linesOf(declaration(variable)), indentOf(lines[start])));
  return true;
}

/** False if the learner has used it, or written its line. */
export function removeVariable(lines: Line[], variable: Variable): boolean {
  const at = find(lines, declaration(variable), commentAt(lines, SET_UP.id));
  if (at >= 0 && countUses(lines, variable.name) === 1) lines.splice(at, 1);
  return !isDeclared(lines, variable.name);
}
