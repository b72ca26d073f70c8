import type TS from "typescript";
import { descendantsOf, outsideNames, type ParsedFile, type Piece, withDependencies } from "./file.ts";

/** What the game needs of one file. */
export interface Needed {
  pieces: Piece[];
  /** Prints and test calls inside set-up code, which the game must not make. */
  muted: TS.Statement[];
}

const CHANGING_METHODS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|set|delete|clear)$/;

/** Whether the variable, or something in it, may be changed at this mention of it. */
function mayChange(ts: typeof TS, checker: TS.TypeChecker, name: TS.Identifier, target: string): boolean {
  let access: TS.Node = name;
  const reachesInto = (node: TS.Node): boolean =>
    ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isNonNullExpression(node);
  while (reachesInto(access.parent) && access.parent.getChildAt(0) === access) access = access.parent;
  const { parent } = access;

  if (ts.isCallExpression(parent) && parent.expression === access) {
    if (!ts.isPropertyAccessExpression(access)) return false;
    return CHANGING_METHODS.test(access.name.text) || checker.getSymbolAtLocation(access.name) !== undefined;
  }
  if (ts.isCallExpression(parent)) {
    const { StringLike, NumberLike, BooleanLike } = ts.TypeFlags;
    const isPlain = checker.getTypeAtLocation(name).flags & (StringLike | NumberLike | BooleanLike);
    return access === name && !isPlain && !isTestCall(ts, parent, target);
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return (
      parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken
    );
  }
  // `[low, high] = [1, 100]` assigns through a pattern.
  while (
    ts.isArrayLiteralExpression(access.parent) ||
    ts.isObjectLiteralExpression(access.parent) ||
    ts.isObjectLiteralElement(access.parent)
  ) {
    access = access.parent;
  }
  if (!ts.isBinaryExpression(access.parent)) return ts.isDeleteExpression(access.parent);
  const { left, operatorToken } = access.parent;
  return (
    left === access &&
    operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    operatorToken.kind <= ts.SyntaxKind.LastAssignment
  );
}

function isTestCall(ts: typeof TS, node: TS.Node, target: string): boolean {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression.getText();
  return callee === target || callee.startsWith("console.");
}

/**
 * The function `target`, what it needs, and the statements that set those things up.
 * A statement that asks for input is left out, as it was when the checks called the function.
 */
export function neededFor(
  ts: typeof TS,
  file: ParsedFile,
  target: string,
  asking: ReadonlySet<string>,
): Needed {
  const direct = withDependencies(
    file,
    file.pieces.filter((piece) => piece.declares.has(target)),
  );
  const included = new Set(direct);

  function setsUp(piece: Piece): boolean {
    const runs = !ts.isFunctionDeclaration(piece.node) && !ts.isClassDeclaration(piece.node);
    if (!runs || holdsOnlyFunctions(ts, piece.node) || asksForInput(file, [piece], asking)) return false;
    const needed = new Set([...included].flatMap(({ declares }) => [...declares]));
    return [...withDependencies(file, [piece], target)].some(({ mentions }) =>
      mentions.some(({ name, node }) => needed.has(name) && mayChange(ts, file.checker, node, target)),
    );
  }

  // Set-up code has needs of its own, which may have been set up further above.
  for (let before = 0; before < included.size; ) {
    before = included.size;
    const setUp = file.pieces.filter((piece) => !included.has(piece) && setsUp(piece));
    for (const piece of withDependencies(file, setUp)) included.add(piece);
  }

  const muted = [...included]
    .filter((piece) => !direct.has(piece))
    .flatMap((piece) => descendantsOf(piece.node))
    .filter(ts.isExpressionStatement)
    .filter((statement) => isTestCall(ts, statement.expression, target));
  return { pieces: file.pieces.filter((piece) => included.has(piece)), muted };
}

/** Whether these pieces can reach one of the outside names that wait for an answer. */
export function asksForInput(
  file: ParsedFile,
  pieces: Iterable<Piece>,
  asking: ReadonlySet<string>,
): boolean {
  return [...outsideNames(file, withDependencies(file, pieces))].some((name) => asking.has(name));
}

export function holdsOnlyFunctions(ts: typeof TS, statement: TS.Statement): boolean {
  return (
    ts.isVariableStatement(statement) &&
    statement.declarationList.declarations.every(
      ({ initializer }) => initializer && ts.isFunctionLike(initializer),
    )
  );
}
