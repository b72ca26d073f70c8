import { type NumberedStep, SET_UP, type Variable } from "../plan.ts";
import { canMove, commentAt, spanOf } from "./comments.ts";
import {
  bodyOf,
  countUses,
  cut,
  find,
  INDENT,
  indented,
  indentOf,
  isDeclared,
  type Line,
  linesOf,
  paste,
  reword,
} from "./lines.ts";
import { declaration, docComment, header, toDo } from "./wording.ts";

// The functions and variables that a plan declares. One is removed only if the learner has not used or edited it.

const PLAIN_CALL = /^\s*(?:\w+\(\);)?\s*$/;

function hasLearnerCode(lines: readonly Line[]): boolean {
  return lines.some(({ code }) => !PLAIN_CALL.test(code));
}

/** A new function goes above `main` and its comment. */
function lineForNewFunction(lines: readonly Line[]): number {
  let at = lines.findIndex(({ code }) => /^function\s+main\b/.test(code));
  if (at < 0) return lines.length;
  while (lines[at - 1]?.text.trim() && !lines[at - 1]?.code.trim() && lines[at - 1]?.step === undefined) at--;
  return lines[at]?.isInside ? lines.length : at;
}

/** Makes a function of what is under the step, and calls it there. True if the learner's code went into it. */
export function addStub(
  lines: Line[],
  step: NumberedStep,
  name: string,
  steps: readonly NumberedStep[],
): boolean {
  const { start, end } = spanOf(lines, step, steps);
  const indent = indentOf(lines[start]);
  const taken = canMove(lines, step, steps) ? end - start - 1 : 0;
  const body = lines.splice(start + 1, taken, ...indented(linesOf(`${name}();`), indent));
  const first = body.find(({ text }) => text.trim());
  const stub = [
    ...linesOf(`${docComment(step.text)}\n${header(name)}`),
    ...indented(hasLearnerCode(body) ? [] : linesOf(toDo(step)), INDENT),
    ...indented(body, INDENT - indentOf(first)),
    ...linesOf("}"),
  ];
  paste(lines, lineForNewFunction(lines), stub);
  return hasLearnerCode(body);
}

/** The reverse of `addStub`, for a function that holds no more than a plan. */
export function removeStub(lines: Line[], step: NumberedStep, name: string): void {
  const span = bodyOf(lines, name);
  if (!span || countUses(lines, name) !== 2) return;
  const call = lines[find(lines, `${name}();`)];
  const whole = lines.slice(span.start - 2, span.end + 1);
  const body = whole.slice(2, -1).filter(({ text }) => text.trim() !== toDo(step));
  const frame = [whole[0], whole[1], whole.at(-1)].map((line) => line?.text);
  const isUntouched =
    frame.join() === [docComment(step.text), header(name), "}"].join() && !hasLearnerCode(body);
  if (!call || !isUntouched || body.includes(call)) return;
  cut(lines, { start: span.start - 2, end: span.end + 1 });
  lines.splice(lines.indexOf(call), 1, ...indented(body, indentOf(call)));
}

export function rewordDoc(lines: Line[], name: string, old: string, text: string): void {
  const body = bodyOf(lines, name);
  const doc = body && lines[body.start - 2];
  if (doc?.text.trim() === docComment(old)) reword(doc, docComment(text));
}

export function rewordStub(lines: Line[], old: NumberedStep, step: NumberedStep, name: string): void {
  rewordDoc(lines, name, old.text, step.text);
  const body = bodyOf(lines, name);
  const first = body && lines[body.start];
  if (first?.text.trim() === toDo(old)) reword(first, toDo(step));
}

export function addVariable(lines: Line[], variable: Variable, steps: readonly NumberedStep[]): void {
  if (isDeclared(lines, variable.name)) return;
  const { start, end } = spanOf(lines, SET_UP, steps);
  const at = canMove(lines, SET_UP, steps) ? end : start + 1;
  lines.splice(at, 0, ...indented(linesOf(declaration(variable)), indentOf(lines[start])));
}

export function removeVariable(lines: Line[], variable: Variable): void {
  const at = find(lines, declaration(variable), commentAt(lines, SET_UP.id));
  if (at >= 0 && countUses(lines, variable.name) === 1) lines.splice(at, 1);
}
