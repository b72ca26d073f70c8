import type TS from "typescript";
import { counted } from "../../../base/words.ts";
import { lineOf, nodesIn } from "../../../feedback/tree.ts";
import { nameProblem } from "../../names.ts";
import { type Doc, docAbove, readDoc } from "../docs.ts";
import { linesOf } from "../lines.ts";
import { exampleLine } from "../wording.ts";
import { type Program, refuse, typeText } from "./program.ts";
import { topLevel } from "./rename.ts";
import type { Example, Header } from "./types.ts";

// Reads a function's header, and checks one that a learner has chosen.

const MAX_PARAMETERS = 12;
export const TO_DO_MARK = /^\s*(?:\/\/\s*to ?do\.?|console\.log\("To do: .*"\);)\s*$/i;

/** A function whose header is simple enough to be shown in a form. */
export type Plain = TS.FunctionDeclaration & { name: TS.Identifier; body: TS.Block };

export function plainFunction(program: Program, name: string): Plain | undefined {
  const { ts, file } = program;
  const [found, overload] = topLevel(program, name)?.declarations ?? [];
  if (!found || overload || !ts.isFunctionDeclaration(found) || found.parent !== file || !found.body)
    return undefined;
  const isPlain = (one: TS.ParameterDeclaration): boolean =>
    ts.isIdentifier(one.name) && !one.initializer && !one.questionToken && !one.dotDotDotToken;
  return found.parameters.every(isPlain) && !found.typeParameters && !found.asteriskToken
    ? (found as Plain)
    : undefined;
}

/** The `return`s of a function that give a value. */
export function returnsOf({ ts }: Program, target: Plain): TS.ReturnStatement[] {
  const inner = new Set(nodesIn(target.body).filter(ts.isFunctionLike));
  return nodesIn(target.body, inner)
    .filter(ts.isReturnStatement)
    .filter(({ expression }) => expression);
}

/** The closing `return` of a stub: a function that is marked “To do”, or has nothing else, and returns a fixed value. */
export function standInOf(program: Program, target: Plain): TS.ReturnStatement | undefined {
  const { ts } = program;
  const { statements } = target.body;
  const [only, another] = returnsOf(program, target);
  if (!only || another || only !== statements.at(-1)) return undefined;
  const isMarked = target.body
    .getText()
    .split("\n")
    .some((line) => TO_DO_MARK.test(line));
  const isFixed = !program.names.some(
    (name) => name.pos >= only.pos && name.end <= only.end && name.text !== "undefined",
  );
  const isBare = statements.length === 1 && !nodesIn(only).some(ts.isCallExpression);
  return (isFixed ? isMarked || isBare : isMarked && isBare) ? only : undefined;
}

export function exampleIn(line: string, name: string): Example | undefined {
  const [, inputs, result] = new RegExp(`^\\s*@example\\s+${name}\\((.*?)\\) gives (.*)$`).exec(line) ?? [];
  return inputs === undefined || result === undefined ? undefined : { inputs, result: result.trim() };
}

export function docOf({ code }: Program, target: Plain): Doc {
  const lines = linesOf(code);
  return readDoc(lines, docAbove(lines, lineOf(target) - 1));
}

export function readHeader(program: Program, target: Plain): Header {
  const name = target.name.text;
  const { text, rest } = docOf(program, target);
  const inferred = program.checker.getSignatureFromDeclaration(target)?.getReturnType();
  return {
    name,
    parameters: target.parameters.map((one) => ({
      name: one.name.getText(),
      type: one.type?.getText() ?? "",
      was: one.name.getText(),
    })),
    resultType: target.type?.getText() ?? (inferred && typeText(program, inferred)) ?? "",
    standIn: standInOf(program, target)?.expression?.getText(),
    comment: text,
    examples: rest.flatMap((line) => exampleIn(line, name) ?? []),
  };
}

/** The node that `typed` makes between `before` and `after`, if it is one whole node there, with no comment. */
function parsed({ ts }: Program, before: string, typed: string, after: string): TS.Node | undefined {
  const file = ts.createSourceFile("typed.ts", before + typed + after, ts.ScriptTarget.Latest, true);
  const nodes = nodesIn(file);
  const isBroken = nodes.some((node) => node.flags & ts.NodeFlags.ThisNodeHasError);
  if (isBroken || /[\n\r\u2028\u2029]/.test(typed)) return undefined;
  return nodes.find((node) => node.getStart() === before.length && node.getText() === typed && typed !== "");
}

function checkExample(program: Program, header: Header, example: Example): void {
  const { ts } = program;
  const shown = exampleLine(header.name, example).replace("@example ", "");
  const call = parsed(program, "(", `f(${example.inputs})`, ")");
  if (!call || !ts.isCallExpression(call) || !ts.isIdentifier(call.expression) || shown.includes("*/"))
    refuse(
      `The example “${shown}” cannot be read. Write its inputs as values with commas between them, such as 300, "B".`,
    );
  if (header.resultType === "void")
    refuse(`${header.name} gives nothing back, so it cannot have the example “${shown}”.`);
  if (!example.result) refuse(`The example “${shown}” needs a result.`);
  if (call.arguments.length !== header.parameters.length)
    refuse(
      `The example “${shown}” needs ${counted(header.parameters.length, "input")}, one for each parameter.`,
    );
}

/** The header without stray spaces or empty examples. It is refused if a part is not what it should be. */
export function checkedHeader(program: Program, chosen: Header): Header {
  const header: Header = {
    name: chosen.name.trim(),
    parameters: chosen.parameters.map((one) => ({ ...one, name: one.name.trim(), type: one.type.trim() })),
    resultType: chosen.resultType.trim(),
    standIn: chosen.standIn?.trim(),
    comment: chosen.comment.trim(),
    examples: chosen.examples
      .map(({ inputs, result }) => ({ inputs: inputs.trim(), result: result.trim() }))
      .filter(({ inputs, result }) => inputs || result),
  };
  const { name, parameters, resultType, standIn } = header;
  if (parameters.length > MAX_PARAMETERS)
    refuse(`A function can have up to ${MAX_PARAMETERS} parameters here.`);
  const requireType = (type: string, what: string): void => {
    if (!type) refuse(`Choose a type for ${what}.`);
    if (!parsed(program, "let x: ", type, ";"))
      refuse(`“${type}” is not a type. For ${what}, choose one such as number or string[].`);
  };
  for (const [index, parameter] of parameters.entries()) {
    if (!parameter.name) refuse(`Parameter ${index + 1} needs a name.`);
    const others = [name, ...parameters.slice(0, index).map((one) => one.name)];
    const isKept = parameter.name === parameter.was && !others.slice(1).includes(parameter.name);
    const problem = isKept ? undefined : nameProblem(parameter.name, others);
    if (problem) refuse(`Parameter ${index + 1}: ${problem}`);
    requireType(parameter.type, parameter.name);
  }
  requireType(resultType, "the result");
  if (standIn && !parsed(program, "f(", standIn, ")"))
    refuse(
      `The stand-in result “${standIn}” is not a value. Write one such as 0, false or "text in quotes".`,
    );
  for (const example of header.examples) checkExample(program, header, example);
  return header;
}
