import type TS from "typescript";
import { defined } from "../../../base/defined.ts";
import { InputError } from "../../../base/inputError.ts";
import { type OpenProgram, PROGRAM_FILE } from "../../../feedback/project.ts";
import { reviewProgram, type TypeProblem } from "../../../feedback/review.ts";
import { nodesIn } from "../../../feedback/tree.ts";

/** A learner's code, parsed and bound. */
export interface Program {
  ts: typeof TS;
  code: string;
  file: TS.SourceFile;
  checker: TS.TypeChecker;
  typeErrors: TypeProblem[];
  /** Every name of a variable, function or type, where it is declared or used. Properties are left out. */
  names: TS.Identifier[];
  symbolOf(name: TS.Identifier): TS.Symbol | undefined;
  usesOf(symbol: TS.Symbol | undefined): TS.Identifier[];
  /** Reads other code, with the same helpers. */
  read(code: string): Program;
}

/** Offsets in the code. */
export interface Range {
  start: number;
  end: number;
}

/** Ends a change, with the code left as it was. */
export function refuse(reason: string): never {
  throw new InputError(reason);
}

export function readProgram(ts: typeof TS, open: OpenProgram, code: string, declarations: string): Program {
  const service = open(code, declarations);
  const { typeErrors, unread } = reviewProgram(ts, service, code, declarations);
  if (unread) refuse(`Line ${typeErrors[0]?.line} has a mistake. Fix that first, then try again.`);
  const program = defined(service.getProgram(), "a program");
  const file = defined(program.getSourceFile(PROGRAM_FILE), "the program's file");
  const checker = program.getTypeChecker();

  function symbolOf(name: TS.Identifier): TS.Symbol | undefined {
    const { parent } = name;
    if (ts.isShorthandPropertyAssignment(parent)) return checker.getShorthandAssignmentValueSymbol(parent);
    if (ts.isExportSpecifier(parent)) return checker.getExportSpecifierLocalTargetSymbol(parent);
    const symbol = checker.getSymbolAtLocation(name);
    return symbol && checker.getExportSymbolOfSymbol(symbol);
  }
  const isProperty = ({ parent, pos }: TS.Identifier): boolean =>
    ts.isBindingElement(parent) || ts.isExportSpecifier(parent)
      ? parent.propertyName !== undefined && (parent.propertyName.pos === pos) === ts.isBindingElement(parent)
      : (ts.isPropertyAccessExpression(parent) ||
          ts.isPropertyAssignment(parent) ||
          ts.isClassElement(parent) ||
          ts.isTypeElement(parent)) &&
        parent.name?.pos === pos;
  const names = nodesIn(file)
    .filter(ts.isIdentifier)
    .filter((name) => !isProperty(name));
  const symbols = new Map(names.map((name) => [name, symbolOf(name)]));
  return {
    ts,
    code,
    file,
    checker,
    typeErrors,
    names,
    symbolOf: (name) => symbols.get(name),
    usesOf: (symbol) => (symbol ? names.filter((name) => symbols.get(name) === symbol) : []),
    read: (other) => readProgram(ts, open, other, declarations),
  };
}

export function isWithin(node: TS.Node, { start, end }: Range): boolean {
  return node.getStart() >= start && node.end <= end;
}

export function rangeOf(node: TS.Node): Range {
  return { start: node.getStart(), end: node.end };
}

/** From the parent outwards. */
export function ancestorsOf(node: TS.Node): TS.Node[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

/** Whether a new value is put in the variable here. A change inside an array or an object is not that. */
export function isAssigned({ ts }: Program, name: TS.Node): boolean {
  let node = name;
  const wrappers = [
    ts.isParenthesizedExpression,
    ts.isNonNullExpression,
    ts.isAsExpression,
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isPropertyAssignment,
    ts.isShorthandPropertyAssignment,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
  ];
  while (wrappers.some((wraps) => wraps(node.parent))) node = node.parent;
  const { parent } = node;
  const { PlusPlusToken, MinusMinusToken, FirstAssignment, LastAssignment } = ts.SyntaxKind;
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === PlusPlusToken || parent.operator === MinusMinusToken;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  return parent.operatorToken.kind >= FirstAssignment && parent.operatorToken.kind <= LastAssignment;
}

/** The type as a learner would write it, so `number` for `42`. Undefined if TypeScript does not know all of it. */
export function typeText({ ts, checker }: Program, type: TS.Type): string | undefined {
  const flags = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
  const wide = type.aliasSymbol ? type : checker.getWidenedType(checker.getBaseTypeOfLiteralType(type));
  const text = checker.typeToString(wide, undefined, flags);
  return /\b(?:any|never)\b/.test(text) ? undefined : text;
}

/** The type errors of `after` that `before` does not have. */
export function newErrors(before: Program, after: Program): TypeProblem[] {
  const old = before.typeErrors.map(({ code }) => code);
  const lineIn = ({ code }: Program, { line }: TypeProblem): string | undefined =>
    code.split("\n")[line - 1]?.trim();
  const isOld = (error: TypeProblem): boolean =>
    before.typeErrors.some((one) => lineIn(before, one) === lineIn(after, error));
  // Errors on lines that have not changed are matched first, so that what is left names the right line.
  return after.typeErrors
    .toSorted((one, other) => Number(isOld(other)) - Number(isOld(one)))
    .filter(({ code }) => !old.includes(code) || old.splice(old.indexOf(code), 1).length === 0);
}

/** New text for a node. It is given `print`, so that changes to the node's own parts are kept. */
export type Rewrite = (print: (node: TS.Node) => string) => string;

/** The code, with some nodes replaced and all else as it was typed. */
export function rewritten({ code, file }: Program, rewrites: ReadonlyMap<TS.Node, Rewrite>): string {
  function print(node: TS.Node): string {
    const rewrite = rewrites.get(node);
    if (rewrite) return rewrite(print);
    let at = node === file ? 0 : node.getStart();
    let text = "";
    node.forEachChild((child) => {
      text += code.slice(at, child.getStart()) + print(child);
      at = child.end;
    });
    return text + code.slice(at, node.end);
  }
  return print(file);
}
