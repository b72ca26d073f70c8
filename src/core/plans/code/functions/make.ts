import type TS from "typescript";
import { defined } from "../../../base/defined.ts";
import { listed } from "../../../base/words.ts";
import { lineOf } from "../../../feedback/tree.ts";
import type { NumberedStep } from "../../plan.ts";
import { numbered } from "../../steps.ts";
import { commentAt, ownLines, tagSteps } from "../comments.ts";
import type { Followed } from "../follow.ts";
import { indented, indentOf, isBalanced, type Line, linesOf, type Span, textOf } from "../lines.ts";
import { planOf } from "../read.ts";
import { addFunction, contentOf, wrap } from "../stubs.ts";
import { header, TO_DO, toDo } from "../wording.ts";
import { type Shared, sharedBy } from "./flow.ts";
import {
  isWithin,
  newErrors,
  type Program,
  type Range,
  type Rewrite,
  refuse,
  rewritten,
  typeText,
} from "./program.ts";
import { partIn } from "./statements.ts";
import type { Header, Parameter } from "./types.ts";
import { argumentFor, firstValue } from "./values.ts";

// The ways in which a step comes to have a function.

/** A step, and where it is in the code. */
export interface Site {
  lines: Line[];
  step: NumberedStep;
  /** The index of its comment's line. */
  at: number;
  /** What a function of it would hold. */
  content: Span;
  /** Its own code, without that of its smaller steps. */
  own: Range;
}

export type Signature = Pick<Header, "name" | "parameters" | "resultType">;

function offsetsOf(lines: readonly Line[], { start, end }: Span): Range {
  const offset = (at: number): number =>
    lines.slice(0, at).reduce((sum, { text }) => sum + text.length + 1, 0);
  return { start: offset(start), end: offset(end) };
}

export function siteOf(code: string, id: number): Site {
  const lines = linesOf(code);
  const steps = numbered(planOf(code).steps);
  tagSteps(lines, steps);
  const step = steps.find((one) => one.id === id);
  const at = commentAt(lines, id);
  if (!step || at < 0) refuse("That step is not in your code yet. Write its words first.");
  const own = offsetsOf(lines, { start: at + 1, end: at + 1 + ownLines(lines, at).length });
  return { lines, step, at, content: contentOf(lines, step, steps), own };
}

export function written({ name, type }: Parameter): string {
  return `${name}: ${type}`;
}

function sharedAt(program: Program, { lines, content }: Site): { shared: Shared[]; isEmpty: boolean } {
  const part = partIn(program, offsetsOf(lines, content));
  return { shared: sharedBy(part), isEmpty: part.statements.length === 0 };
}

function signatureOf(name: string, shared: readonly Shared[]): Signature {
  const parameters = shared
    .filter(({ source }) => source === "passed")
    .map(({ name, type }) => ({ name, type, was: name }));
  return { name, parameters, resultType: shared.find(({ isResult }) => isResult)?.type ?? "void" };
}

export function extractedSignature(program: Program, site: Site, name: string): Signature {
  return signatureOf(name, sharedAt(program, site).shared);
}

function remarkOn({ name, parameters }: Signature, result: Shared | undefined): string {
  const given = parameters.length > 0 ? ` It is given ${listed(parameters.map((one) => one.name))}.` : "";
  return `That step's code is now in ${name}.${given}${result ? ` It gives back ${result.name}.` : ""}`;
}

/** Moves a step's code into a new function. The program does just what it did, or a stub says “To do”. */
export function extract(program: Program, site: Site, name: string): Followed {
  const { shared, isEmpty } = sharedAt(program, site);
  const signature = signatureOf(name, shared);
  const result = shared.find(({ isResult }) => isResult);
  const keyword = ({ varies }: Shared): string => (varies ? "let" : "const");

  const rewrites = new Map<TS.Node, Rewrite>();
  for (const one of shared) {
    const target = one.setter?.getFirstToken();
    if (target) rewrites.set(target, () => `${keyword(one)} ${written(one)}`);
  }
  const { lines, step, content } = siteOf(rewritten(program, rewrites), site.step.id);
  const fresh = shared.filter(({ source, setter }) => source === "fresh" && !setter);
  const receiver = result
    ? `${result.source === "declared" ? `${keyword(result)} ` : ""}${result.name} = `
    : "";
  wrap(lines, step, content, {
    header: header(name, signature.parameters.map(written), signature.resultType),
    call: `${receiver}${name}(${signature.parameters.map((one) => one.name).join(", ")});`,
    first: isEmpty ? [toDo(step)] : fresh.map((one) => `let ${written(one)};`),
    last: result ? [`return ${result.name};`] : [],
  });
  const code = textOf(lines);
  const [error] = newErrors(program, program.read(code));
  if (error)
    refuse(
      `As a function, that step would have a type error, so it has stayed where it is. ${error.message}`,
    );
  return { code, remarks: isEmpty ? [] : [remarkOn(signature, result)] };
}

/** The calls in a step's own code of functions that nobody has written. */
export function wishesAt({ ts, names, symbolOf }: Program, { own }: Site): TS.CallExpression[] {
  return names.flatMap((name) => {
    const call = name.parent;
    const isWish = ts.isCallExpression(call) && call.expression === name && !symbolOf(name)?.declarations;
    return isWish && isWithin(name, own) ? [call] : [];
  });
}

/** The header that a call asks for. A type that the call does not show is left empty. */
export function wishedSignature(program: Program, call: TS.CallExpression): Signature {
  const { ts, checker } = program;
  const parameters = call.arguments.map((argument, index) => {
    const isFirst = call.arguments.findIndex((other) => other.getText() === argument.getText()) === index;
    const name =
      ts.isIdentifier(argument) && isFirst && /^[a-z]/.test(argument.text)
        ? argument.text
        : `value${index + 1}`;
    return { name, was: name, type: typeText(program, checker.getTypeAtLocation(argument)) ?? "" };
  });
  const { parent } = call;
  const tests = [ts.isIfStatement, ts.isWhileStatement, ts.isDoStatement];
  const isTest = tests.some((is) => is(parent)) || /^!/.test(parent.getText());
  const wanted = checker.getContextualType(call);
  const known = isTest ? "boolean" : wanted && typeText(program, wanted);
  const resultType = ts.isExpressionStatement(parent) ? "void" : known && known !== "unknown" ? known : "";
  return { name: call.expression.getText(), parameters, resultType };
}

/** Adds a stub for a function that the step already calls. */
export function grant(
  { lines, step }: Site,
  call: TS.CallExpression,
  { name, parameters, resultType }: Signature,
): Followed {
  if (!resultType || parameters.some(({ type }) => !type))
    refuse(
      `The call on line ${lineOf(call)} does not show all the types that ${name} needs. Choose its header instead.`,
    );
  const body =
    resultType === "void" ? [toDo(step)] : [TO_DO, `return ${firstValue(resultType) ?? "undefined"};`];
  addFunction(
    lines,
    step,
    header(name, parameters.map(written), resultType),
    indented(body.flatMap(linesOf), 2),
  );
  return { code: textOf(lines), remarks: [] };
}

/** Has a step with no code call a function that the program already has. */
export function reuse(program: Program, { lines, at, own }: Site, target: TS.FunctionDeclaration): Followed {
  const name = defined(target.name, "a function's name").text;
  const mine = ownLines(lines, at);
  const isInside = own.start > target.getStart() && own.start < target.end;
  if (isInside || !isBalanced(mine) || mine.some(({ code }) => code.trim()))
    refuse(
      `Your program already has a function called ${name}. Choose another name, or call ${name} in the code.`,
    );
  const inputs = target.parameters.map((one) =>
    argumentFor(program, own.start, name, { name: one.name.getText(), type: one.type?.getText() ?? "" }),
  );
  const call = linesOf(`${name}(${inputs.map(({ code }) => code).join(", ")});`);
  lines.splice(
    at + mine.findLastIndex(({ text }) => text.trim()) + 2,
    0,
    ...indented(call, indentOf(lines[at])),
  );
  return { code: textOf(lines), remarks: inputs.flatMap(({ remarks }) => remarks) };
}
