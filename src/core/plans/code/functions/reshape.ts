import type TS from "typescript";
import { defined } from "../../../base/defined.ts";
import { lineOf } from "../../../feedback/tree.ts";
import { isName } from "../../names.ts";
import { writeDoc } from "../docs.ts";
import type { Followed } from "../follow.ts";
import { bodyOf, headerAt, INDENT, indented, type Line, linesOf, reword, textOf } from "../lines.ts";
import { exampleLine, header as headerLine, TO_DO, toDo } from "../wording.ts";
import { docOf, exampleIn, type Plain, readHeader, returnsOf, standInOf, TO_DO_MARK } from "./header.ts";
import { type Site, written } from "./make.ts";
import { isAssigned, isWithin, type Program, type Rewrite, rangeOf, refuse, rewritten } from "./program.ts";
import { addRenaming } from "./rename.ts";
import type { Header } from "./types.ts";
import { argumentFor, firstValue, hasType, variableAt } from "./values.ts";

// Gives a function a new header. Its body is kept, and its calls follow.

/** The state of one change. */
interface Job {
  program: Program;
  site: Site;
  target: Plain;
  old: Header;
  next: Header;
  rewrites: Map<TS.Node, Rewrite>;
  remarks: Set<string>;
}

function changeParameters({ program, target, next, rewrites }: Job): void {
  const { names, symbolOf, usesOf } = program;
  const body = rangeOf(target.body);
  const symbols = target.parameters.map((one) => symbolOf(one.name as TS.Identifier));
  for (const symbol of symbols) {
    const kept =
      next.parameters.find(({ was }) => was === symbol?.name) ??
      next.parameters.find(({ name }) => name === symbol?.name);
    const use = usesOf(symbol).find((one) => isWithin(one, body));
    if (kept) addRenaming(program, symbol, kept.name, rewrites);
    else if (use)
      refuse(`Line ${lineOf(use)} still uses ${use.text}. Change that line first, or keep the parameter.`);
  }
  for (const { name, was } of next.parameters) {
    // A new parameter may take the place of a top-level variable that is only read, since the calls then pass that.
    const clash = names.find((one) => {
      const symbol = one.text === name && isWithin(one, body) ? symbolOf(one) : undefined;
      const declaration = symbol?.declarations?.[0];
      if (!declaration || symbols.includes(symbol) || name === was) return false;
      const isOuter = declaration.getSourceFile() === program.file && !isWithin(declaration, body);
      return (
        was !== undefined ||
        !isOuter ||
        !program.ts.isVariableDeclaration(declaration) ||
        isAssigned(program, one)
      );
    });
    if (clash)
      refuse(
        `The name “${name}” is already in use on line ${lineOf(clash)}. Choose another for the parameter.`,
      );
  }
}

function changeArguments({ program, old, next, rewrites, remarks }: Job, call: TS.CallExpression): void {
  const places = next.parameters.map(({ was, name }) =>
    old.parameters.findIndex(
      (one) =>
        one.name === (was ?? name) &&
        (was !== undefined || !next.parameters.some((other) => other.was === name)),
    ),
  );
  const kept = next.parameters.map(({ type }, index) => {
    const [before, argument] = [old.parameters[places[index] ?? -1], call.arguments[places[index] ?? -1]];
    const isOutdated = before && before.type !== type && argument?.getText() === firstValue(before.type);
    return isOutdated ? undefined : argument;
  });
  if (kept.length === call.arguments.length && kept.every((one, index) => one === call.arguments[index]))
    return;
  const isPlain = (argument: TS.Node): boolean => !/[^\w$"' .[\]-]/.test(argument.getText());
  const lost = call.arguments.find((argument) => !kept.includes(argument) && !isPlain(argument));
  if (lost)
    refuse(
      `Line ${lineOf(lost)} gives ${next.name} the value ${lost.getText()}, which would be lost. Take it out of that call first.`,
    );
  const added = next.parameters.map((one, index) =>
    kept[index] ? undefined : argumentFor(program, call.getStart(), next.name, one),
  );
  for (const remark of added.flatMap((one) => one?.remarks ?? [])) remarks.add(remark);
  rewrites.set(
    call,
    (print) =>
      `${next.name}(${kept.map((one, index) => (one ? print(one) : added[index]?.code)).join(", ")})`,
  );
}

/** `const guess = ` for `readGuess`. A stub's result goes to the variable of that name, if there is one. */
function receiverFor({ program, next }: Job, call: TS.Node): string {
  const noun = next.name.replace(
    /^(?:get|read|ask(?:For)?|pick|choose|make|find|create)(?:An?|The)?([A-Z])/,
    (_, first: string) => first.toLowerCase(),
  );
  const variable = variableAt(program, call.getStart(), noun);
  const isUnused = program.usesOf(variable).length === 1;
  const isLet = variable?.valueDeclaration?.parent.getFirstToken()?.getText() === "let";
  if (variable && isUnused && isLet && hasType(program, variable, next.resultType)) return `${noun} = `;
  const isFree = (name: string): boolean =>
    isName(name) &&
    !program.names.some((one) => one.text === name) &&
    !next.parameters.some((one) => one.name === name);
  let name = isFree(noun) ? noun : "result";
  for (let count = 2; !isFree(name); count++) name = `result${count}`;
  return `const ${name} = `;
}

function changeReceiver(job: Job, call: TS.CallExpression): void {
  const { program, site, old, next, rewrites } = job;
  const { ts } = program;
  const { parent } = call;
  const declared =
    ts.isVariableDeclaration(parent) &&
    ts.isIdentifier(parent.name) &&
    parent.parent.getChildren()[1]?.getChildCount() === 1
      ? parent
      : undefined;
  if (old.resultType === "void") {
    const isAlone = ts.isExpressionStatement(parent) && "statements" in parent.parent;
    const isFirst = ![...rewrites.keys()].some(ts.isExpressionStatement);
    if (isAlone && isFirst && isWithin(call, site.own))
      rewrites.set(parent, (print) => `${receiverFor(job, call)}${print(call)};`);
  } else if (next.resultType !== "void") {
    if (declared?.type?.getText() === old.resultType) rewrites.set(declared.type, () => next.resultType);
  } else if (!ts.isExpressionStatement(parent)) {
    const [, use] = declared ? program.usesOf(program.symbolOf(declared.name as TS.Identifier)) : [];
    if (!declared || use)
      refuse(
        `Line ${lineOf(use ?? call)} uses the result of ${next.name}. Change that line first, or keep the result.`,
      );
    rewrites.set(declared.parent, (print) => print(call));
  }
}

/** The value for the closing `return`, if one is to be written. */
function standInFor({ program, target, old, next }: Job): string | undefined {
  const [real] = old.standIn === undefined ? returnsOf(program, target) : [];
  if (next.resultType === "void") {
    if (real) refuse(`Line ${lineOf(real)} gives back a value. Change that line first, or keep the result.`);
    return undefined;
  }
  if (real) return undefined;
  const isOutdated = next.resultType !== old.resultType && next.standIn === firstValue(old.resultType);
  const value = (!isOutdated && next.standIn) || firstValue(next.resultType);
  return value ?? refuse(`Give a stand-in result: any value of the type ${next.resultType}.`);
}

/** A stub that gives nothing back prints its “To do”. One with a result has it in a comment, and returns its stand-in. */
function changeStub({ site, old, next }: Job, lines: Line[], standIn: string | undefined): void {
  const body = defined(bodyOf(lines, next.name), "a function's body");
  const inner = lines.slice(body.start, body.end);
  const mark = inner.find(({ text, isInside }) => !isInside && TO_DO_MARK.test(text));
  if (standIn !== undefined && old.standIn === undefined) {
    if (mark) reword(mark, TO_DO);
    lines.splice(
      body.end,
      0,
      ...indented([...(mark ? [] : [TO_DO]), `return ${standIn};`].flatMap(linesOf), INDENT),
    );
  } else if (standIn === undefined && old.standIn !== undefined) {
    const closing = inner.findLast(({ code }) => code.trim() === "return;");
    if (mark) reword(mark, toDo(site.step));
    if (closing && !mark) reword(closing, toDo(site.step));
    else if (closing?.text.trim() === "return;") lines.splice(lines.indexOf(closing), 1);
  }
}

/** `target` has the header's name already. */
export function reshape(program: Program, site: Site, target: Plain, next: Header): Followed {
  const { ts, code } = program;
  const old = readHeader(program, target);
  const job: Job = { program, site, target, old, next, rewrites: new Map(), remarks: new Set() };
  const { rewrites } = job;
  changeParameters(job);
  const standIn = standInFor(job);
  for (const use of program.usesOf(program.symbolOf(target.name))) {
    if (!ts.isCallExpression(use.parent) || use.parent.expression !== use) continue;
    changeArguments(job, use.parent);
    if (old.resultType !== next.resultType) changeReceiver(job, use.parent);
  }
  const closing = standInOf(program, target);
  if (closing && standIn !== old.standIn)
    rewrites.set(closing, () => (standIn ? `return ${standIn};` : "return;"));
  const signature = ({ name, parameters, resultType }: Header): string =>
    headerLine(name, parameters.map(written), resultType);
  const isSame = signature(old) === signature(next);
  const keyword = target.getChildren().find(({ kind }) => kind === ts.SyntaxKind.FunctionKeyword) ?? target;
  rewrites.set(target, (print) => {
    const start = isSame
      ? code.slice(target.getStart(), target.body.getStart() + 1)
      : code.slice(target.getStart(), keyword.getStart()) + signature(next);
    const inner = print(target.body).slice(1, -1);
    // The lines of the body are edited next, so its braces must be on lines of their own.
    const opened = /^[ \t]*(?:\/\/.*)?\n/.test(inner) ? inner : `\n  ${inner.trimStart()}`;
    return `${start}${/\n[ \t]*$/.test(opened) ? opened : `${opened.trimEnd()}\n`}}`;
  });

  const lines = linesOf(rewritten(program, rewrites));
  changeStub(job, lines, standIn);
  const doc = docOf(program, target);
  const examples = next.examples.map((example) => exampleLine(next.name, example));
  const rest = [...doc.rest.filter((line) => !exampleIn(line, next.name)), ...examples];
  const isDocSame =
    next.comment === doc.text.trim() && JSON.stringify(old.examples) === JSON.stringify(next.examples);
  if (!isDocSame) writeDoc(lines, headerAt(lines, next.name), { text: next.comment, rest });
  return { code: textOf(lines), remarks: [...job.remarks] };
}
