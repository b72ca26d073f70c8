import type TS from "typescript";
import { listed } from "../../../base/words.ts";
import { lineOf } from "../../../feedback/tree.ts";
import { ancestorsOf, isAssigned, isWithin, refuse, typeText } from "./program.ts";
import type { Part } from "./statements.ts";

// What goes into a step's code and what comes out of it. Whatever a function could not do alike is refused.

/** An array's methods that call a function at once, and do not keep it. */
const CALLS_AT_ONCE = /\.(?:filter|map|flatMap|some|every|find\w*|forEach|reduce|sort|toSorted)$/;

/** A variable that the step shares with the code around it. */
export interface Shared {
  name: string;
  type: string;
  /** How the function comes by it. A `fresh` one has no value that the step could see, so the function has its own. */
  source: "passed" | "fresh" | "declared";
  /** The statement that gives a fresh one its first value, if the step starts so. */
  setter?: TS.Node;
  /** Where it is newly declared, it needs `let`. */
  varies: boolean;
  /** Other code needs the value that the step leaves in it. */
  isResult: boolean;
}

interface Variable {
  symbol: TS.Symbol;
  declaration: TS.Node;
  /** In the order written, its declaration too. */
  uses: TS.Identifier[];
}

/** The functions and classes that hold a use, and not the variable itself. */
function closuresOf({ program: { ts } }: Part, { declaration }: Variable, use: TS.Node): TS.Node[] {
  const home = ancestorsOf(declaration);
  return ancestorsOf(use).filter(
    (outer) => (ts.isFunctionLike(outer) || ts.isClassLike(outer)) && !home.includes(outer),
  );
}

/** Whether the step's code, from an offset on, may run a function that the learner wrote. */
function mayCall({ program: { ts, checker, file }, nodes }: Part, from: number): boolean {
  const isLearners = (node: TS.Node): boolean =>
    checker
      .getTypeAtLocation(node)
      .getCallSignatures()
      .some(({ declaration }) => declaration?.getSourceFile() === file);
  return nodes
    .filter(({ pos }) => pos >= from)
    .some(
      (node) =>
        ts.isNewExpression(node) ||
        (ts.isCallExpression(node) ? isLearners(node.expression) : ts.isIdentifier(node) && isLearners(node)),
    );
}

/** Refuses where the function's copy of a variable and the original could both be in use at once. */
function requireOneCopy(part: Part, variable: Variable): void {
  const { program, around } = part;
  const { symbol, declaration, uses } = variable;
  const isDeclaredHere = isWithin(declaration, part);
  const varies = uses.some((use) => isAssigned(program, use));
  const isKept = ({ parent }: TS.Node): boolean =>
    !program.ts.isCallExpression(parent) || !CALLS_AT_ONCE.test(parent.expression.getText());
  const keepers = uses.flatMap((use) => closuresOf(part, variable, use)).filter(isKept);
  const clash = keepers.find((keeper) => {
    if (isWithin(keeper, part)) return varies;
    if (around.includes(keeper)) return false;
    return isDeclaredHere ? mayCall(part, declaration.end) : varies && mayCall(part, 0);
  });
  if (clash)
    refuse(
      `This step shares ${symbol.name} with the function on line ${lineOf(clash)}. A new function would have its own ${symbol.name}, so your program could change.`,
    );
}

function typeOf(part: Part, { symbol, declaration, uses }: Variable, isChanged: boolean): string {
  const { program } = part;
  const declared = program.checker.getTypeOfSymbol(symbol);
  const at = (use: TS.Node): TS.Type => program.checker.getTypeAtLocation(use);
  const first = uses.find((use) => isWithin(use, part));
  // An `if` around the step may have ruled out `undefined`. And `const list = []` gets its type from later lines.
  const narrowed = first && !isChanged && declared.isUnion() && !declared.aliasSymbol ? [at(first)] : [];
  for (const type of [...narrowed, declared, ...uses.toReversed().map(at)]) {
    const text = typeText(program, type);
    if (text) return text;
  }
  return refuse(
    `The type of ${symbol.name} is not clear. Write its type on line ${lineOf(declaration)}, then try again.`,
  );
}

function isLetOrConst({ program: { ts } }: Part, { symbol }: Variable): boolean {
  return (symbol.flags & ts.SymbolFlags.BlockScopedVariable) !== 0;
}

/** Something that the step declares, if other code uses it. */
function declaredBy(part: Part, variable: Variable): Shared | undefined {
  const { name } = variable.symbol;
  const outside = variable.uses.filter((use) => !isWithin(use, part));
  if (!outside[0]) return undefined;
  if (!isLetOrConst(part, variable))
    refuse(
      `Line ${lineOf(outside[0])} uses ${name}, which would be hidden inside the new function. Move ${name} out of this step, then try again.`,
    );
  requireOneCopy(part, variable);
  const varies = outside.some((use) => isAssigned(part.program, use));
  return { name, type: typeOf(part, variable, true), source: "declared", varies, isResult: true };
}

/** The step's statement `x = …`, if that is its first use of `x` and has no other `x` in it. */
function setterOf(
  { program: { ts }, statements }: Part,
  [first, second]: readonly TS.Node[],
): TS.Node | undefined {
  const set = first?.parent;
  if (!set || !ts.isBinaryExpression(set) || set.left !== first) return undefined;
  const isPlain = set.operatorToken.kind === ts.SyntaxKind.EqualsToken && (!second || second.pos >= set.end);
  return isPlain && ts.isExpressionStatement(set.parent) && statements.includes(set.parent)
    ? set.parent
    : undefined;
}

/** The loops and functions that may run the step again while the variable lives. */
function repeatersOf(part: Part, variable: Variable): TS.Node[] {
  const { ts } = part.program;
  const home = ancestorsOf(variable.declaration);
  return part.around.filter((outer) => {
    if (!ts.isIterationStatement(outer, false)) return ts.isFunctionLike(outer) && !home.includes(outer);
    // Each turn has its own `let`, but the counter of a plain `for` carries its value on.
    const isRenewed = home.includes(ts.isForStatement(outer) ? outer.statement : outer);
    return !isRenewed || !isLetOrConst(part, variable);
  });
}

/** A variable of the function or the block around the step. */
function usedBy(part: Part, variable: Variable): Shared {
  const { program } = part;
  const { ts } = program;
  const { symbol, declaration, uses } = variable;
  requireOneCopy(part, variable);
  const inside = uses.filter((use) => isWithin(use, part));
  const outside = uses.filter((use) => !isWithin(use, part) && use.parent !== declaration);
  const sets = inside.filter((use) => isAssigned(program, use));
  const repeaters = repeatersOf(part, variable);
  const mayRunLater = (use: TS.Node): boolean =>
    closuresOf(part, variable, use).length > 0 ||
    repeaters.some((outer) => ts.isFunctionLike(outer) || ancestorsOf(use).includes(outer));

  const setter = setterOf(part, inside);
  const isBare =
    ts.isVariableDeclaration(declaration) &&
    ts.isVariableStatement(declaration.parent.parent) &&
    !declaration.initializer;
  const isUnset =
    isBare && repeaters.length === 0 && outside.every((use) => use.end > part.end && !mayRunLater(use));
  const source = setter || isUnset ? "fresh" : "passed";
  const isNeeded =
    (source === "passed" && repeaters.length > 0) ||
    outside.some((use) => use.end > part.end || mayRunLater(use));
  const isResult = sets.length > 0 && isNeeded;
  if (isResult && part.around.some(ts.isTryStatement))
    refuse(
      `This step changes ${symbol.name} inside a try. After an error, a function could not give that change back.`,
    );
  const type = typeOf(part, variable, sets.length > 0);
  return { name: symbol.name, type, source, setter, varies: sets.length > 1, isResult };
}

function isTopLevel({ program: { ts, file } }: Part, declaration: TS.Node): boolean {
  const isScope = (outer: TS.Node): boolean =>
    "statements" in outer ||
    ts.isFunctionLike(outer) ||
    ts.isIterationStatement(outer, false) ||
    ts.isCatchClause(outer);
  return ancestorsOf(declaration).find(isScope) === file;
}

/** The variables that a function made of a step would share with its caller, in the order of first use. */
export function sharedBy(part: Part): Shared[] {
  const { ts, file, names, symbolOf, usesOf } = part.program;
  const symbols = new Set(
    names.filter((name) => isWithin(name, part)).flatMap((name) => symbolOf(name) ?? []),
  );
  const shared = [...symbols].flatMap((symbol) => {
    const declarations = symbol.declarations ?? [];
    const declaration = declarations.find((one) => isWithin(one, part)) ?? declarations[0];
    if (declaration?.getSourceFile() !== file) return [];
    const variable = { symbol, declaration, uses: usesOf(symbol) };
    if (isWithin(declaration, part)) return declaredBy(part, variable) ?? [];
    if (isTopLevel(part, declaration)) return [];
    if (!(symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function)))
      refuse(
        `A new function could not see ${symbol.name}. Move it from line ${lineOf(declaration)} to the top of your program, then try again.`,
      );
    return usedBy(part, variable);
  });
  const results = shared.filter(({ isResult }) => isResult).map(({ name }) => name);
  if (results.length > 1)
    refuse(
      `This step sets ${listed(results)}, and the program needs those values later. A function gives back only one value. Make a function of a smaller step that sets just one of them.`,
    );
  return shared;
}
