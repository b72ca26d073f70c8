import { defined } from "../../base/defined.ts";
import { type NumberedStep, type Plan, SET_UP, variablesOf } from "../plan.ts";
import { numbered } from "../steps.ts";
import { canMove, commentAt, removeNotes, retire, spanOf, tagSteps, writeComment } from "./comments.ts";
import { cut, indented, indentOf, isClosed, isDeclared, type Line, linesOf, paste } from "./lines.ts";
import { insertionFor, movedSteps } from "./positions.ts";
import { addStub, addVariable, removeStub, removeVariable, rewordDoc, rewordStub } from "./stubs.ts";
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

function stepsOf(plan: Plan): NumberedStep[] {
  return [...(variablesOf(plan).length > 0 ? [SET_UP] : []), ...numbered(plan.steps)];
}

function sameStepIn(steps: readonly NumberedStep[], step: NumberedStep): NumberedStep | undefined {
  return steps.find(({ id }) => id === step.id);
}

function removeOldNotesAndStubs({ lines, before, after, helpers }: Job): void {
  for (const old of before) removeNotes(lines, old, helpers);
  for (const old of before.toReversed()) {
    const step = sameStepIn(after, old);
    if (!old.functionName) continue;
    if (step?.functionName === old.functionName) rewordStub(lines, old, step, old.functionName);
    else removeStub(lines, old, old.functionName);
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
    }
    const name = step.functionName;
    if (!name || name === sameStepIn(before, step)?.functionName) continue;
    if (helpers.includes(name) || isDeclared(lines, name)) continue;
    if (addStub(lines, step, name, after)) {
      remarks.add(`That step's code is now in ${name}. Give it parameters for the variables that it needs.`);
    }
  }
}

/**
 * Brings code that was written for one plan into line with the next, and drops none of the learner's lines.
 * Undefined while a bracket is left open, since nobody can tell then where a step's code ends.
 */
export function follow(code: string, from: Plan, to: Plan, helpers: readonly string[]): Followed | undefined {
  if (!isClosed(code)) return undefined;
  const lines = linesOf(code);
  const job: Job = { lines, before: stepsOf(from), after: stepsOf(to), helpers, remarks: new Set() };
  const [had, has] = [variablesOf(from), variablesOf(to)];
  const [hadLines, hasLines] = [had.map(declaration), has.map(declaration)];

  tagSteps(lines, job.before);
  rewordDoc(lines, "main", from.sentence, to.sentence);
  removeOldNotesAndStubs(job);
  for (const variable of had) if (!hasLines.includes(declaration(variable))) removeVariable(lines, variable);
  insertSteps(job, liftSteps(job));
  for (const variable of has)
    if (!hadLines.includes(declaration(variable))) addVariable(lines, variable, job.after);
  for (const step of job.after) writeComment(lines, step, sameStepIn(job.before, step), helpers);
  return { code: lines.map(({ text }) => text).join("\n"), remarks: [...job.remarks] };
}

/** A plan as a program that runs: numbered comments, variables and stub functions. */
export function skeletonOf(plan: Plan, helpers: readonly string[]): string {
  const empty = `${docComment(plan.sentence)}\n${header("main")}\n}\n\nmain();\n`;
  return defined(follow(empty, { ...plan, steps: [] }, plan, helpers), "a skeleton").code;
}
