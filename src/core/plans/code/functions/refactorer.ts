import type TS from "typescript";
import { InputError } from "../../../base/inputError.ts";
import { HELPERS_FILE } from "../../../feedback/project.ts";
import { lineOf } from "../../../feedback/tree.ts";
import type { TypeChecker } from "../../../feedback/typeChecker.ts";
import { amend } from "../../edits.ts";
import { nameProblem, suggestName } from "../../names.ts";
import { type Followed, follow } from "../follow.ts";
import { planOf } from "../read.ts";
import { summaryOf } from "../wording.ts";
import { checkedHeader, plainFunction, readHeader, standInOf } from "./header.ts";
import {
  extract,
  extractedSignature,
  grant,
  reuse,
  type Signature,
  type Site,
  siteOf,
  wishedSignature,
  wishesAt,
  written,
} from "./make.ts";
import { newErrors, type Program, readProgram, refuse } from "./program.ts";
import { rename, requireFreeName, topLevel } from "./rename.ts";
import { reshape } from "./reshape.ts";
import type { Header, Offered, Refactored, Refactorer, StepInCode } from "./types.ts";

const TOO_MUCH =
  "This program is too long or too complicated to be changed from its plan. Change it in the code.";

function isHelper(program: Program, name: string): boolean {
  return topLevel(program, name)?.valueDeclaration?.getSourceFile().fileName === HELPERS_FILE;
}

/** The step's function, unless it is a helper, which is not the learner's to change. */
function ownFunction(program: Program, { step: { functionName } }: Site): string | undefined {
  return functionName && !isHelper(program, functionName) ? functionName : undefined;
}

/** Notes under the step which helper it is to call, or takes that note away. */
function withHelper(code: string, { step }: Site, name: string | undefined): Followed {
  const plan = planOf(code);
  const next = { ...plan, steps: amend(plan.steps, step.id, { functionName: name }) };
  return follow(code, plan, next, [name ?? [], step.functionName ?? []].flat()) ?? { code, remarks: [] };
}

/** `chosen` gives the types, where the step calls a function that is not written yet. */
function nameStep(program: Program, id: number, name: string, chosen?: Signature): Followed {
  const site = siteOf(program.code, id);
  const old = ownFunction(program, site);
  if (name === site.step.functionName) return { code: program.code, remarks: [] };
  if (old) return { code: rename(program, old, name), remarks: [] };
  const problem = nameProblem(name, []);
  if (problem) refuse(problem);
  if (isHelper(program, name)) return withHelper(program.code, site, name);
  if (site.step.functionName)
    return nameStep(program.read(withHelper(program.code, site, undefined).code), id, name, chosen);
  const existing = plainFunction(program, name);
  if (existing) return reuse(program, site, existing);
  requireFreeName(program, name);
  const wish = wishesAt(program, site).find((call) => call.expression.getText() === name);
  if (!wish) return extract(program, site, name);
  const asked = wishedSignature(program, wish);
  // The stub fits the call. Whatever else was chosen is a change to it, which the call then follows.
  const parameters = asked.parameters.map((one) => ({ ...one, type: one.type || (chosen ? "unknown" : "") }));
  return grant(site, wish, { name, parameters, resultType: chosen?.resultType ?? asked.resultType });
}

/** The work's result, or the reason why it was refused. */
function orReason<Result extends object>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const notPlain = (name: string): string =>
  `The header of ${name} is not a simple one, so only its name can be changed here.`;

function suggestedHeader(program: Program, id: number): Header {
  const site = siteOf(program.code, id);
  const name = ownFunction(program, site);
  if (name) return readHeader(program, plainFunction(program, name) ?? refuse(notPlain(name)));
  const comment = summaryOf(site.step.text);
  const [wish] = wishesAt(program, site);
  const signature = wish
    ? wishedSignature(program, wish)
    : extractedSignature(program, site, suggestName(comment));
  const isStub =
    wish || site.lines.slice(site.content.start, site.content.end).every(({ code }) => !code.trim());
  return { ...signature, standIn: isStub ? "" : undefined, comment, examples: [] };
}

function headerOf(program: Program, id: number): Offered {
  const header = orReason(() => suggestedHeader(program, id));
  if (typeof header !== "string") return header;
  const step = planOf(program.code).steps.find((one) => one.id === id);
  const comment = summaryOf(step?.text ?? "");
  const name = step?.functionName ?? suggestName(comment);
  return { name, parameters: [], resultType: "void", comment, examples: [], obstacle: header };
}

function setHeader(before: Program, id: number, chosen: Header): Followed {
  const header = checkedHeader(before, chosen);
  const { name } = header;
  const old = ownFunction(before, siteOf(before.code, id));
  const isReady = !old && (isHelper(before, name) || plainFunction(before, name) !== undefined);
  if (isReady || (old && !plainFunction(before, old))) {
    // That function has its header already, so a name is all that can be chosen.
    const offered = headerOf(before, id);
    const choices = ({ parameters, resultType, examples }: Header): string =>
      JSON.stringify([parameters.map(written), resultType, examples]);
    if (choices(header) === choices(offered)) return nameStep(before, id, name);
    refuse(old ? notPlain(old) : `There is already a function called ${name}. Choose another name.`);
  }
  const named = nameStep(before, id, name, header);
  const program = before.read(named.code);
  const target = plainFunction(program, name) ?? refuse(notPlain(name));
  const { code, remarks } = reshape(program, siteOf(named.code, id), target, header);

  const after = before.read(code);
  const made = plainFunction(after, name) ?? refuse(`The header of ${name} could not be written.`);
  const closing = standInOf(after, made);
  const errors = newErrors(before, after);
  const isChosen = (line: number): boolean =>
    (line >= lineOf(made) && line <= lineOf(made.body)) ||
    (closing !== undefined && line === lineOf(closing));
  const own = errors.find(({ line }) => isChosen(line));
  if (own) refuse(own.message);
  const others = errors
    .slice(0, 1)
    .map(({ line }) => `Line ${line} does not fit the new header yet. Look at it next.`);
  const isAsMade =
    JSON.stringify(readHeader(program, target).parameters) === JSON.stringify(header.parameters);
  return { code, remarks: [...(isAsMade ? named.remarks : []), ...remarks, ...others] };
}

export function createRefactorer(ts: typeof TS, { withinLimits }: TypeChecker): Refactorer {
  function attempt<Result extends object>(
    { code, declarations }: StepInCode,
    work: (program: Program) => Result,
  ): Result | string {
    const source = code.replaceAll("\r\n", "\n");
    return (
      withinLimits((open) => orReason(() => work(readProgram(ts, open, source, declarations)))) ?? TOO_MUCH
    );
  }

  function change(target: StepInCode, work: (program: Program) => Followed): Refactored {
    const done = attempt(target, work);
    return typeof done === "string"
      ? { code: target.code, remarks: [done], isRefused: true }
      : { ...done, isRefused: false };
  }

  return {
    nameStep: (target, name) => change(target, (program) => nameStep(program, target.step, name.trim())),
    setHeader: (target, header) => change(target, (program) => setHeader(program, target.step, header)),
    headerOf(target) {
      const header = attempt(target, (program) => headerOf(program, target.step));
      return typeof header === "string" ? undefined : header;
    },
  };
}
