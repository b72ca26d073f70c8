import { defined } from "../../base/defined.ts";
import { labelOf, type NumberedStep } from "../plan.ts";
import { branchOf } from "../steps.ts";
import {
  cut,
  find,
  indented,
  indentOf,
  isBalanced,
  type Line,
  linesOf,
  reword,
  runFrom,
  type Span,
} from "./lines.ts";
import { notesOf, oneLine, removedComment, stepComment } from "./wording.ts";

// The numbered comments are all that ties code to its plan.

const NUMBERED = /^\s*\/\/ ?(\d+(?:\.\d+)+|\d+\.)(?:\s+(.*))?$/;
/** Code that carries on the statement before it. */
const CARRIES_ON = /^\s*(?:else|catch|finally|case|default)\b/;
/** Code that is waiting for the rest of its statement, such as an `if` with no braces. */
const UNFINISHED = /(?:^\s*(?:(?:}\s*)?else\s+)?(?:if|while|for)\b.*\)|\belse|[=&|?.,])\s*$/;

function partsOf(line: Line): { label: string; words: string } | undefined {
  const [, label, words = ""] = (!line.isInside && NUMBERED.exec(line.text)) || [];
  return label === undefined ? undefined : { label, words: words.trim() };
}

function wordsOf(stepLine: Line): string {
  return defined(partsOf(stepLine), "a step's numbered comment").words;
}

/** Finds each step's comment: by its number and words, or else by its words, or else by its number. */
export function tagSteps(lines: readonly Line[], steps: readonly NumberedStep[]): void {
  const comments = lines.flatMap((line) => {
    const parts = partsOf(line);
    return parts ? [{ line, ...parts }] : [];
  });
  for (const by of ["both", "words", "label"]) {
    for (const step of steps.filter(({ id }) => commentAt(lines, id) < 0)) {
      const found = comments.find(({ line, label, words }) => {
        if (line.step !== undefined) return false;
        return (
          (by === "words" || label === labelOf(step)) && (by === "label" || words === oneLine(step.text))
        );
      });
      if (found) found.line.step = step.id;
    }
  }
}

export function commentAt(lines: readonly Line[], id: number): number {
  return lines.findIndex(({ step }) => step === id);
}

/** A test for the comment of a step that is neither `step` nor inside it. */
function startsOtherStep(step: NumberedStep, steps: readonly NumberedStep[]): (line: Line) => boolean {
  const ids = branchOf(steps, step).map(({ id }) => id);
  return (line) => line.step !== undefined && !ids.includes(line.step);
}

/** A step's comment and all that is under it, smaller steps included. */
export function spanOf(lines: readonly Line[], step: NumberedStep, steps: readonly NumberedStep[]): Span {
  const start = commentAt(lines, step.id);
  return { start, end: runFrom(lines, start, startsOtherStep(step, steps)) };
}

function isBetweenStatements(lines: readonly Line[], at: number): boolean {
  const before = lines.slice(0, at).findLast(({ code }) => code.trim());
  const after = lines.slice(at).find(({ code }) => code.trim());
  return !lines[at]?.isInside && !UNFINISHED.test(before?.code ?? "") && !CARRIES_ON.test(after?.code ?? "");
}

/** False where the step's code is tangled with another's, as when its loop goes round the next step too. */
export function canMove(lines: readonly Line[], step: NumberedStep, steps: readonly NumberedStep[]): boolean {
  const { start, end } = spanOf(lines, step, steps);
  const inside = lines.slice(start, end);
  if (inside.some(startsOtherStep(step, steps))) return false;
  if (inside.every(({ code }) => !code.trim())) return true;
  return isBalanced(inside) && isBetweenStatements(lines, start) && isBetweenStatements(lines, end);
}

/** Takes away a deleted step's comment. True if code under it had to stay, under a note that says so. */
export function retire(lines: Line[], step: NumberedStep, steps: readonly NumberedStep[]): boolean {
  const span = spanOf(lines, step, steps);
  const line = lines[span.start];
  if (!line) return false;
  line.step = undefined;
  const words = wordsOf(line);
  const isBare = runFrom(lines, span.start + 1, (next) => next.step !== undefined) === span.start + 1;
  if (isBare && words === oneLine(step.text)) {
    cut(lines, { start: span.start, end: span.start + 1 });
    return false;
  }
  reword(line, removedComment({ ...step, text: words }));
  return true;
}

export function removeNotes(lines: Line[], step: NumberedStep, helpers: readonly string[]): void {
  for (const note of notesOf(step, helpers)) {
    const at = find(lines, note, commentAt(lines, step.id));
    if (at >= 0) lines.splice(at, 1);
  }
}

/** Writes a step's comment and notes afresh. Words that the learner changed in the code are kept. */
export function writeComment(
  lines: Line[],
  step: NumberedStep,
  old: NumberedStep | undefined,
  helpers: readonly string[],
): void {
  const at = commentAt(lines, step.id);
  const line = lines[at];
  if (!line) return;
  const words = wordsOf(line);
  const isReworded = ![old?.text ?? "", step.text, ""].map(oneLine).includes(words);
  const keepsWords = isReworded && old?.text === step.text;
  reword(line, stepComment(keepsWords ? { ...step, text: words } : step));
  const notes = [...notesOf(step, helpers), ...(isReworded && !keepsWords ? [`// ${words}`] : [])];
  lines.splice(at + 1, 0, ...indented(notes.flatMap(linesOf), indentOf(line)));
}
