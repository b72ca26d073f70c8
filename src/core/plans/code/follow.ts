import { defined } from "../../base/defined.ts";
import { isSame, MAX_STEPS, type NumberedStep, newPlan, type Plan, SET_UP, variablesOf } from "../plan.ts";
import { numbered } from "../steps.ts";
import {
  canMove,
  commentAt,
  ownLines,
  retire,
  spanOf,
  tagSteps,
  writeComment,
  writeNotes,
} from "./comments.ts";
import { writeSentence } from "./docs.ts";
import {
  cut,
  indented,
  indentOf,
  isBlank,
  isClosed,
  isDeclared,
  type Line,
  linesOf,
  outermostAround,
  paste,
  textOf,
} from "./lines.ts";
import { outlineOf } from "./outline.ts";
import { insertionFor, movedSteps } from "./positions.ts";
import { addStub, addVariable, removeStub, removeVariable, rewordStub } from "./stubs.ts";
import { declaration, docComment, header, stepComment } from "./wording.ts";

export interface Followed {
  code: string;
  /** What the learner should know about code of their own. */
  remarks: string[];
}

/** The state of one `follow`. Its lines are edited as it goes. */
interface Job {
  lines: Line[];
  before: NumberedStep[];
  after: NumberedStep[];
  helpers: readonly string[];
  remarks: Set<string>;
}

function sameStepIn(steps: readonly NumberedStep[], step: NumberedStep): NumberedStep | undefined {
  return steps.find(({ id }) => id === step.id);
}

function removeOldNotesAndStubs({ lines, before, after, helpers, remarks }: Job): void {
  for (const old of before.toReversed()) {
    const step = sameStepIn(after, old);
    writeNotes(lines, old, step, helpers);
    const name = old.functionName;
    if (!name || !isDeclared(lines, name)) continue;
    if (step?.functionName === name) rewordStub(lines, old, step, name);
    else if (!removeStub(lines, old, name) && step)
      remarks.add(
        `${name} stays, because it is more than an empty stub or is used in another place. You can delete it in the code.`,
      );
  }
}

/** Retires the deleted steps and lifts out the moved ones, the smallest first. */
function liftSteps({ lines, before, after, remarks }: Job): Map<number, Line[]> {
  const moved = movedSteps(before, after);
  const lifted = new Map<number, Line[]>();
  for (const old of before.toReversed()) {
    if (commentAt(lines, old.id) < 0) continue;
    if (!sameStepIn(after, old)) {
      if (retire(lines, old, before))
        remarks.add("Your code for that step is kept, under “No longer in the plan”.");
    } else if (moved.has(old.id)) {
      if (canMove(lines, old, before)) lifted.set(old.id, cut(lines, spanOf(lines, old, before)));
      else
        remarks.add(
          "That step's code is joined to another step's, so it has stayed where it was. The numbers are new.",
        );
    }
  }
  return lifted;
}

function insertSteps({ lines, before, after, helpers, remarks }: Job, lifted: Map<number, Line[]>): void {
  for (const step of after) {
    if (commentAt(lines, step.id) < 0) {
      const paragraph =
        lifted.get(step.id) ?? linesOf(stepComment(step)).map((line) => ({ ...line, step: step.id }));
      const { at, indent } = insertionFor(lines, step, after);
      paste(lines, at, indented(paragraph, indent - indentOf(paragraph[0])));
      if (!lifted.has(step.id)) writeNotes(lines, undefined, step, helpers);
    }
    const name = step.functionName;
    if (!name || name === sameStepIn(before, step)?.functionName || helpers.includes(name)) continue;
    if (isDeclared(lines, name)) remarks.add(`Your code already has something called ${name}.`);
    else if (!addStub(lines, step, name, after))
      remarks.add(`That step already has code, so it has not been moved into ${name}.`);
  }
}

/** The header of the function that each step is in, by the step's id. */
function homesOf({ lines }: Job): Map<number, string | undefined> {
  const home = (at: number): string | undefined => {
    const code = outermostAround(lines, at)?.code;
    return code && /\bfunction\b|=>/.test(code) ? code : undefined;
  };
  return new Map(lines.flatMap(({ step }, at) => (step === undefined ? [] : [[step, home(at)]])));
}

function moveSteps(job: Job): void {
  const homes = homesOf(job);
  const lifted = liftSteps(job);
  insertSteps(job, lifted);
  for (const [id, home] of homesOf(job)) {
    if (home !== homes.get(id) && lifted.get(id)?.some((line) => line.code.trim()))
      job.remarks.add(
        "That step's code has moved to another function. Check that it still has the variables that it needs.",
      );
  }
}

function removeVariables({ lines, remarks }: Job, from: Plan, to: Plan): void {
  const kept = variablesOf(to).map(declaration);
  for (const variable of variablesOf(from)) {
    if (!kept.includes(declaration(variable)) && !removeVariable(lines, variable))
      remarks.add(
        `${variable.name} stays, because it is used or has been changed in the code. You can delete it there.`,
      );
  }
}

function addVariables({ lines, remarks }: Job, from: Plan, to: Plan): void {
  const had = variablesOf(from).map(declaration);
  for (const variable of variablesOf(to)) {
    if (!had.includes(declaration(variable)) && !addVariable(lines, variable))
      remarks.add(`Your code already has something called ${variable.name}.`);
  }
}

/** Step 0 comes with the first variable. It goes with the last, unless the learner or the starter wrote in it. */
function keepsSetUp(lines: readonly Line[], from: Plan, to: Plan): boolean {
  const at = commentAt(lines, SET_UP.id);
  if (variablesOf(to).length > 0) return true;
  if (at < 0) return false;
  const isBare = lines[at]?.text.trim() === stepComment(SET_UP) && ownLines(lines, at).every(isBlank);
  return variablesOf(from).length === 0 || !isBare;
}

/** All of a plan but its words, which can change without moving any code. */
function shapeOf({ steps }: Plan): string {
  return JSON.stringify(
    steps.map(({ id, depth, functionName, variables }) => [id, depth, functionName, variables]),
  );
}

/**
 * Brings code that was written for one plan into line with the next, and drops none of the learner's lines.
 * While a bracket is left open nobody can tell where a step's code ends, so any change but of words gives undefined.
 * It makes only stubs. A function of code that is already written is the work of `functions/refactorer.ts`.
 */
export function follow(code: string, from: Plan, to: Plan, helpers: readonly string[]): Followed | undefined {
  const lines = linesOf(code.replaceAll("\r\n", "\n"));
  const written = numbered(outlineOf(lines).steps);
  const count = written.length;
  if (count > MAX_STEPS)
    return {
      code,
      remarks: [
        `Your code has ${count} steps, and a plan holds ${MAX_STEPS}. Delete some in the code first.`,
      ],
    };
  if (!isClosed(code) && (count !== from.steps.length || shapeOf(from) !== shapeOf(to))) return undefined;
  const job: Job = {
    lines,
    before: numbered(from.steps),
    after: numbered(to.steps),
    helpers,
    remarks: new Set(),
  };

  tagSteps(lines, job.before);
  if (from.sentence !== to.sentence) writeSentence(lines, to.sentence);
  // Code with no steps is read as one blank step, which has no comment until it is changed.
  if (count === 0 && isSame({ ...from, sentence: to.sentence }, to) && isSame(to, newPlan(to.sentence)))
    return { code: textOf(lines), remarks: [] };
  if (written.some(({ path, number }) => path.join(".") !== number))
    job.remarks.add("The steps in your code have new numbers, so that they match the plan.");
  removeOldNotesAndStubs(job);
  removeVariables(job, from, to);
  if (commentAt(lines, SET_UP.id) >= 0) job.before.unshift(SET_UP);
  if (keepsSetUp(lines, from, to)) job.after.unshift(SET_UP);
  moveSteps(job);
  addVariables(job, from, to);
  for (const step of job.after) if (step !== SET_UP) writeComment(lines, step, sameStepIn(job.before, step));
  return { code: textOf(lines), remarks: [...job.remarks] };
}

/** A plan as a program that runs: numbered comments, variables and stub functions. */
export function skeletonOf(plan: Plan, helpers: readonly string[]): string {
  const empty = `${docComment(plan.sentence)}\n${header("main")}\n}\n\nmain();\n`;
  return defined(follow(empty, { ...plan, steps: [] }, plan, helpers), "a skeleton").code;
}
