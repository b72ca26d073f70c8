import { defined } from "../../base/defined.ts";
import { oneLine } from "../../base/words.ts";
import { type NumberedStep, SET_UP } from "../plan.ts";
import { branchOf, numbered } from "../steps.ts";
import {
  cut,
  indented,
  indentOf,
  isBalanced,
  type Line,
  linesOf,
  reword,
  runFrom,
  type Span,
} from "./lines.ts";
import { outlineOf, partsOf } from "./outline.ts";
import { type NoteKind, note, noted, stepComment, wordsOfNote } from "./wording.ts";

// A step's numbered comment, and the lines that go with it.

/** Code that carries on the statement before it. */
const CARRIES_ON = /^\s*(?:else|catch|finally|case|default)\b/;
/** Code that is waiting for the rest of its statement, such as an `if` with no braces. */
const UNFINISHED = /(?:^\s*(?:(?:}\s*)?else\s+)?(?:if|while|for)\b.*\)|\belse|[=&|?.,])\s*$/;

function wordsOf(stepLine: Line): string {
  return defined(partsOf(stepLine), "a step's numbered comment").text;
}

/** Finds each step's comment: by its number and words, or else by its words, or else by its number. */
export function tagSteps(lines: readonly Line[], steps: readonly NumberedStep[]): void {
  const outline = outlineOf(lines);
  const setUp = lines[outline.setUp ?? -1];
  if (setUp) setUp.step = SET_UP.id;
  const comments = numbered(outline.steps).map(({ at, number, text }) => ({
    line: defined(lines[at], "a step's line"),
    number,
    words: oneLine(text),
  }));
  for (const by of ["both", "words", "number"]) {
    for (const step of steps.filter(({ id }) => id !== SET_UP.id && commentAt(lines, id) < 0)) {
      const found = comments.find(({ line, number, words }) => {
        if (line.step !== undefined) return false;
        return (
          (by === "words" || number === step.number) && (by === "number" || words === oneLine(step.text))
        );
      });
      if (found) found.line.step = step.id;
    }
  }
}

/** The lines under the comment at `at`, as far as the next step, smaller or not, or the end of its block. */
export function ownLines(lines: readonly Line[], at: number): Line[] {
  let depth = 0;
  const end = lines.findIndex((line, index) => {
    if (index <= at) return false;
    if (depth + line.dips < 0 || partsOf(line) || noted([line], "removed").length > 0) return true;
    depth += line.opens;
    return false;
  });
  return lines.slice(at + 1, end < 0 ? undefined : end);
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
  if (isBare && oneLine(words) === oneLine(step.text)) {
    cut(lines, { start: span.start, end: span.start + 1 });
    return false;
  }
  reword(line, note("removed", words));
  return true;
}

/** Takes out the notes of one kind that a step has lost, and adds those that it has gained. */
function changeNotes(lines: Line[], at: number, kind: NoteKind, had: string[], has: string[]): void {
  const own = ownLines(lines, at);
  const isOfKind = (line: Line): boolean => !line.isInside && wordsOfNote(line.text, kind) !== undefined;
  const among = (list: string[], words: string): boolean => list.map(oneLine).includes(oneLine(words));
  const lost = own.filter((line) =>
    noted([line], kind).some((words) => among(had, words) && !among(has, words)),
  );
  const gained = has.filter((words) => !among(had, words)).flatMap((words) => linesOf(note(kind, words)));
  lines.splice(at + own.findLastIndex(isOfKind) + 2, 0, ...indented(gained, indentOf(lines[at])));
  for (const line of lost) lines.splice(lines.indexOf(line), 1);
}

/** Brings the notes under a step's comment from those of `old` to those of `step`. */
export function writeNotes(
  lines: Line[],
  old: NumberedStep | undefined,
  step: NumberedStep | undefined,
  helpers: readonly string[],
): void {
  const at = commentAt(lines, defined(old ?? step, "a step").id);
  if (at < 0) return;
  const called = (one?: NumberedStep): string[] => helpers.filter((name) => name === one?.functionName);
  const named = (one?: NumberedStep): string[] => one?.variables.map(({ name }) => name) ?? [];
  changeNotes(lines, at, "helper", called(old), called(step));
  changeNotes(lines, at, "variable", named(old), named(step));
  changeNotes(lines, at, "idea", old?.ideas ?? [], step?.ideas ?? []);
}

/** Writes a step's comment afresh. Words that were changed in the code, since `old` was read, are kept. */
export function writeComment(lines: Line[], step: NumberedStep, old: NumberedStep | undefined): void {
  const at = commentAt(lines, step.id);
  const line = lines[at];
  if (!line) return;
  const words = wordsOf(line);
  const isReworded = ![old?.text ?? "", step.text, ""].map(oneLine).includes(oneLine(words));
  const keepsWords = isReworded && old?.text === step.text;
  reword(line, stepComment(keepsWords ? { ...step, text: words } : step));
  if (isReworded && !keepsWords) lines.splice(at + 1, 0, ...indented(linesOf(`// ${words}`), indentOf(line)));
}
