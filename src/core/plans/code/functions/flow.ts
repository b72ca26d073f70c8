import type TS from "typescript";
import { listed } from "../../../base/words.ts";
import { lineOf, nodesIn } from "../../../feedback/style/tree.ts";
import { ancestorsOf, isAssigned, isWithin, type Program, type Range, refuse, typeText } from "./program.ts";

// What goes into a step's code and what comes out of it. Whatever a function could not do alike is refused.

/** A variable that the step shares with the code around it. */
export interface Shared {
  name: string;
  type: string;
  /** How the function comes by it. A `fresh` one has no value that the step could see, so the function has its own. */
  source: "passed" | "fresh" | "declared";
  /** The statement that gives a fresh one its first value, if the step starts so. */
  setter?: TS.Node;
  /** It is given a new value after its first. */
  varies: boolean;
  /** The code after the step needs the value that the step leaves in it. */
  isResult: boolean;
}

/** The whole statements that a step holds. */
interface Part extends Range {
  program: Program;
  statements: TS.Node[];
  nodes: TS.Node[];
}

const TANGLED =
  "That step's code is only a part of a loop, an if or another statement, so it cannot be a function.";

/** The largest nodes in a range. They must be statements of one block. */
export function statementsIn({ ts, file }: Program, range: Range): TS.Node[] {
  const found: TS.Node[] = [];
  function visit(node: TS.Node): void {
    if (node.end <= range.start || node.getStart() >= range.end || node === file.endOfFileToken) return;
    if (isWithin(node, range)) found.push(node);
    else node.forEachChild(visit);
  }
  file.forEachChild(visit);
  const block = found[0]?.parent;
  if (found.some((node) => node.parent !== block || !ts.isStatement(node) || !("statements" in block)))
    refuse(TANGLED);
  return found;
}

function refuseJumps({ program: { ts }, nodes, ...range }: Part): void {
  const { isBreakStatement, isContinueStatement, isFunctionLike } = ts;
  for (const node of nodes) {
    const around = ancestorsOf(node).filter((outer) => isWithin(outer, range));
    const isLoop = (outer: TS.Node): boolean => ts.isIterationStatement(outer, false);
    const place = `on line ${lineOf(node)}`;
    if (isBreakStatement(node) || isContinueStatement(node)) {
      const catches = (outer: TS.Node): boolean =>
        node.label
          ? ts.isLabeledStatement(outer) && outer.label.text === node.label.text
          : isLoop(outer) || (isBreakStatement(node) && ts.isSwitchStatement(outer));
      const word = isBreakStatement(node) ? "break" : "continue";
      if (!around.some(catches))
        refuse(
          `The ${word} ${place} belongs to code outside this step, and a function cannot reach that. Move the ${word} to a step of its own, then try again.`,
        );
    }
    if (ts.isReturnStatement(node) && !around.some(isFunctionLike))
      refuse(
        `The return ${place} would end only the new function, so your program would change. Move the return to a step of its own, then try again.`,
      );
    const isBound =
      node.kind === ts.SyntaxKind.ThisKeyword || (ts.isIdentifier(node) && node.text === "arguments");
    if (isBound && !around.some((outer) => isFunctionLike(outer) && !ts.isArrowFunction(outer)))
      refuse(`“${node.getText()}” ${place} would mean something else inside a new function.`);
  }
}

/** `x` in a statement of the step that reads `x = …`, with no other `x` in it. */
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

/** Refuses where the function's copy of a variable and the original could both be in use at once. */
function refuseCopies(part: Part, declaration: TS.Node, uses: readonly TS.Identifier[]): void {
  const { ts, checker, file } = part.program;
  const isOurs = isWithin(declaration, part);
  const varies = uses.some((use) => isAssigned(part.program, use));
  if (!varies && !isOurs) return;
  const home = ancestorsOf(declaration);
  const closuresOf = (use: TS.Node): TS.Node[] =>
    ancestorsOf(use).filter(
      (outer) => (ts.isFunctionLike(outer) || ts.isClassLike(outer)) && !home.includes(outer),
    );
  const isLearners = (node: TS.Node): boolean =>
    checker
      .getTypeAtLocation(node)
      .getCallSignatures()
      .some((one) => one.declaration?.getSourceFile() === file);
  // A function that is handed straight to a method of an array, as in `list.filter(…)`, is not kept.
  const isBrief = ({ parent }: TS.Node): boolean =>
    ts.isCallExpression(parent) &&
    /\.(?:filter|map|some|every|find\w*|forEach|reduce|sort|toSorted)$/.test(parent.expression.getText());
  const kept = uses.filter((use) => !closuresOf(use).every(isBrief));
  const isKeptHere = (use: TS.Node): boolean =>
    closuresOf(use).some((one) => isWithin(one, part) && !isBrief(one));
  const mayCall = part.nodes.some(
    (node) =>
      node.pos >= (isOurs ? declaration.end : 0) &&
      (ts.isNewExpression(node) || (ts.isIdentifier(node) && isLearners(node))),
  );
  const isKeptElsewhere = (use: TS.Node): boolean =>
    !isWithin(use, part) &&
    closuresOf(use).some((one) => !ancestorsOf(part.statements[0] ?? file).includes(one));
  const other = kept.find((use) => (varies && isKeptHere(use)) || (mayCall && isKeptElsewhere(use)));
  if (other)
    refuse(
      `This step shares ${other.text} with the function on line ${lineOf(closuresOf(other)[0] ?? other)}. A new function would have its own ${other.text}, so your program could change.`,
    );
}

function typeOf(part: Part, symbol: TS.Symbol, uses: readonly TS.Identifier[], isChanged: boolean): string {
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
  const line = lineOf(symbol.valueDeclaration ?? program.file);
  return refuse(`The type of ${symbol.name} is not clear. Write its type on line ${line}, then try again.`);
}

/** Something that the step declares and other code uses. */
function declaredBy(part: Part, symbol: TS.Symbol, declaration: TS.Node): Shared | undefined {
  const { program } = part;
  const { ts } = program;
  const uses = program.usesOf(symbol);
  const outside = uses.filter((use) => !isWithin(use, part));
  const list = ancestorsOf(declaration).find(ts.isVariableDeclarationList);
  const isVariable = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
  if (!outside[0]) return undefined;
  if (!isVariable || !list || !(list.flags & ts.NodeFlags.BlockScoped))
    refuse(
      `Line ${lineOf(outside[0])} uses ${symbol.name}, which would be hidden inside the new function. Move ${symbol.name} out of this step, then try again.`,
    );
  refuseCopies(part, declaration, uses);
  const varies = outside.some((use) => isAssigned(program, use));
  return {
    name: symbol.name,
    type: typeOf(part, symbol, uses, true),
    source: "declared",
    varies,
    isResult: true,
  };
}

/** A variable of the function or block around the step. */
function usedBy(part: Part, symbol: TS.Symbol, declaration: TS.Node): Shared {
  const { program } = part;
  const { ts } = program;
  const uses = program.usesOf(symbol);
  const inside = uses.filter((use) => isWithin(use, part));
  const sets = inside.filter((use) => isAssigned(program, use));
  refuseCopies(part, declaration, uses);

  const around = ancestorsOf(part.statements[0] ?? program.file);
  // What is around the step, and may run it again with the same variable.
  const repeats = around.filter(
    (outer) =>
      (ts.isIterationStatement(outer, false) &&
        !isWithin(declaration, { start: outer.statement.pos, end: outer.end }) &&
        !(
          (ts.isForOfStatement(outer) || ts.isForInStatement(outer)) &&
          ancestorsOf(declaration).includes(outer)
        )) ||
      (ts.isFunctionLike(outer) && !ancestorsOf(declaration).includes(outer)),
  );
  const isVar =
    !((ancestorsOf(declaration).find(ts.isVariableDeclarationList)?.flags ?? 0) & ts.NodeFlags.BlockScoped) &&
    ts.isVariableDeclaration(declaration);
  if (isVar) repeats.push(...around.filter((outer) => ts.isIterationStatement(outer, false)));
  const isCaptured = (use: TS.Node): boolean =>
    !around.includes(ancestorsOf(use).find(ts.isFunctionLike) ?? program.file) ||
    repeats.some(ts.isFunctionLike);
  const setter = setterOf(part, inside);
  const isUnset =
    ts.isVariableDeclaration(declaration) &&
    ts.isVariableStatement(declaration.parent.parent) &&
    !declaration.initializer &&
    repeats.length === 0 &&
    uses[1] === inside[0] &&
    !uses.some((use) => !isWithin(use, part) && isCaptured(use));
  const source = setter || isUnset ? "fresh" : "passed";
  const isLater = (use: TS.Node): boolean =>
    isWithin(use, part)
      ? source === "passed" && repeats.length > 0
      : use.parent !== declaration &&
        (use.end > part.end || isCaptured(use) || repeats.some((outer) => ancestorsOf(use).includes(outer)));
  const isResult = sets.length > 0 && uses.some(isLater);
  if (isResult && around.some(ts.isTryStatement))
    refuse(
      `This step changes ${symbol.name} inside a try. After an error, a function could not give that change back.`,
    );
  return {
    name: symbol.name,
    type: typeOf(part, symbol, uses, sets.length > 0),
    source,
    setter,
    varies: sets.length > 1,
    isResult,
  };
}

/** The variables that a function made of these statements would share with its caller, in the order of first use. */
export function sharedBy(program: Program, statements: TS.Node[], range: Range): Shared[] {
  const { ts, file, names, symbolOf } = program;
  const part: Part = { ...range, program, statements, nodes: statements.flatMap((one) => nodesIn(one)) };
  refuseJumps(part);
  const isTopLevel = (declaration: TS.Node): boolean =>
    ancestorsOf(declaration).find(
      (outer) =>
        "statements" in outer ||
        ts.isFunctionLike(outer) ||
        ts.isIterationStatement(outer, false) ||
        ts.isCatchClause(outer),
    ) === file;
  const symbols = new Set(
    names.filter((name) => isWithin(name, range)).flatMap((name) => symbolOf(name) ?? []),
  );
  const shared = [...symbols].flatMap((symbol) => {
    const declarations = symbol.declarations ?? [];
    const declaration = declarations.find((one) => isWithin(one, range)) ?? declarations[0];
    if (declaration?.getSourceFile() !== file) return [];
    if (isWithin(declaration, range)) return declaredBy(part, symbol, declaration) ?? [];
    if (isTopLevel(declaration)) return [];
    if (!(symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function)))
      refuse(
        `A new function could not see ${symbol.name}. Move it from line ${lineOf(declaration)} to the top of your program, then try again.`,
      );
    return usedBy(part, symbol, declaration);
  });
  const results = shared.filter(({ isResult }) => isResult).map(({ name }) => name);
  if (results.length > 1)
    refuse(
      `This step sets ${listed(results)}, and other steps need those values. A function gives back only one value. Split the step into smaller steps that set one each.`,
    );
  return shared;
}
