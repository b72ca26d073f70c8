import type TS from "typescript";
import { descendantsOf, outsideNames, type ParsedFile, type Piece, withNeeds } from "./file.ts";

/** What the game needs of one file. */
export interface Kept {
  pieces: Piece[];
  /** Prints and test calls inside kept set-up code, which the game must not make. */
  muted: TS.Statement[];
}

const CHANGING_METHODS =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|set|delete|clear)$/;

/** Whether the variable, or something in it, may be changed at this mention of it. */
function mayChange(ts: typeof TS, checker: TS.TypeChecker, name: TS.Identifier, target: string): boolean {
  let place: TS.Node = name;
  const reachesInto = (node: TS.Node): boolean =>
    ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isNonNullExpression(node);
  while (reachesInto(place.parent) && place.parent.getChildAt(0) === place) place = place.parent;
  const { parent } = place;

  if (ts.isCallExpression(parent) && parent.expression === place) {
    if (!ts.isPropertyAccessExpression(place)) return false;
    return CHANGING_METHODS.test(place.name.text) || checker.getSymbolAtLocation(place.name) !== undefined;
  }
  if (ts.isCallExpression(parent)) {
    const { StringLike, NumberLike, BooleanLike } = ts.TypeFlags;
    const isPlain = checker.getTypeAtLocation(name).flags & (StringLike | NumberLike | BooleanLike);
    return place === name && !isPlain && !isTestCall(ts, parent, target);
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return (
      parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken
    );
  }
  // `[low, high] = [1, 100]` assigns through a pattern.
  while (
    ts.isArrayLiteralExpression(place.parent) ||
    ts.isObjectLiteralExpression(place.parent) ||
    ts.isObjectLiteralElement(place.parent)
  ) {
    place = place.parent;
  }
  if (!ts.isBinaryExpression(place.parent)) return ts.isDeleteExpression(place.parent);
  const { left, operatorToken } = place.parent;
  return (
    left === place &&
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
 * A statement that asks for input is never set-up: the checks ran without it too.
 */
export function keepFunction(
  ts: typeof TS,
  file: ParsedFile,
  target: string,
  asking: ReadonlySet<string>,
): Kept {
  const own = withNeeds(
    file,
    file.pieces.filter((piece) => piece.declares.has(target)),
  );
  const kept = new Set(own);

  function setsUp(piece: Piece): boolean {
    const runs = !ts.isFunctionDeclaration(piece.node) && !ts.isClassDeclaration(piece.node);
    if (!runs || holdsOnlyFunctions(ts, piece.node) || asksForInput(file, [piece], asking)) return false;
    const needed = new Set([...kept].flatMap(({ declares }) => [...declares]));
    return [...withNeeds(file, [piece], target)].some(({ mentions }) =>
      mentions.some(({ name, node }) => needed.has(name) && mayChange(ts, file.checker, node, target)),
    );
  }

  // Set-up code has needs of its own, which may have been set up further above.
  for (let before = 0; before < kept.size; ) {
    before = kept.size;
    const setUp = file.pieces.filter((piece) => !kept.has(piece) && setsUp(piece));
    for (const piece of withNeeds(file, setUp)) kept.add(piece);
  }

  const muted = [...kept]
    .filter((piece) => !own.has(piece))
    .flatMap((piece) => descendantsOf(piece.node))
    .filter(ts.isExpressionStatement)
    .filter((statement) => isTestCall(ts, statement.expression, target));
  return { pieces: file.pieces.filter((piece) => kept.has(piece)), muted };
}

/** Whether these pieces can reach one of the outside names that wait for an answer. */
export function asksForInput(
  file: ParsedFile,
  pieces: Iterable<Piece>,
  asking: ReadonlySet<string>,
): boolean {
  return [...outsideNames(file, withNeeds(file, pieces))].some((name) => asking.has(name));
}

export function holdsOnlyFunctions(ts: typeof TS, statement: TS.Statement): boolean {
  return (
    ts.isVariableStatement(statement) &&
    statement.declarationList.declarations.every(
      ({ initializer }) => initializer && ts.isFunctionLike(initializer),
    )
  );
}
