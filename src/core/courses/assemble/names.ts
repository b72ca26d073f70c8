import type TS from "typescript";
import { descendantsOf, type ParsedFile, type Piece } from "./file.ts";
import { holdsOnlyFunctions, type Needed } from "./reachable.ts";

/** One top-level declaration in the finished file. Files that share it hold the same object. */
interface Binding {
  name: string;
}

export interface Unit extends Needed {
  file: ParsedFile;
  /** The function that later files may call. The main program has none. */
  provides?: string;
}

export interface Naming {
  /** Pieces to leave out, as an earlier file has the very same. */
  shared: Set<Piece>;
  nameOf(unit: Unit, name: string): string;
}

/** Whether two files can safely share this statement: `const MAX = 7`, but not `const seen = []`. */
function isConstant(ts: typeof TS, node: TS.Statement): boolean {
  if (ts.isFunctionDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node))
    return true;
  if (!ts.isVariableStatement(node) || !(node.declarationList.flags & ts.NodeFlags.Const)) return false;
  const makers = [ts.isCallLikeExpression, ts.isArrayLiteralExpression, ts.isObjectLiteralExpression];
  const makesSomething = (inner: TS.Node): boolean =>
    !ts.isBinaryExpression(inner) && makers.some((isMaker) => isMaker(inner));
  return holdsOnlyFunctions(ts, node) || !descendantsOf(node).some(makesSomething);
}

/** Gives every top-level declaration one name in the finished file. `units` ends with the main program. */
export function settleNames(ts: typeof TS, units: readonly Unit[]): Naming {
  const printer = ts.createPrinter({ removeComments: true });
  const codeOf = ({ node }: Piece): string =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/\n\s*/g, (gap) => (node.getText().includes("`") ? gap : " "));

  const scopes = new Map<Unit, Map<string, Binding>>();
  const provided = new Map<string, Binding>();
  const shared = new Set<Piece>();
  const bindingOf = (unit: Unit, name: string): Binding | undefined => scopes.get(unit)?.get(name);

  /** The one statement that declares `name`, if it declares nothing else and could be shared. */
  function soleConstant(unit: Unit, name: string): Piece | undefined {
    const [piece, another] = unit.pieces.filter(({ declares }) => declares.has(name));
    return piece && !another && piece.declares.size === 1 && isConstant(ts, piece.node) ? piece : undefined;
  }

  /** Shares one more of the unit's declarations with an earlier unit, if one has the same code and uses the same things. */
  function shareOne(unit: Unit, scope: Map<string, Binding>, earlier: readonly Unit[]): boolean {
    for (const name of unit.file.declares) {
      const piece = soleConstant(unit, name);
      if (!piece || shared.has(piece)) continue;
      for (const other of earlier) {
        const copy = soleConstant(other, name);
        const binding = bindingOf(other, name);
        if (!copy || !binding || codeOf(copy) !== codeOf(piece)) continue;
        const agrees = (used: string): boolean => used === name || scope.get(used) === bindingOf(other, used);
        if (!piece.mentions.every((mention) => agrees(mention.name))) continue;
        scope.set(name, binding);
        shared.add(piece);
        return true;
      }
    }
    return false;
  }

  units.forEach((unit, index) => {
    const scope = new Map(provided);
    for (const name of unit.file.declares) scope.set(name, { name });
    scopes.set(unit, scope);
    while (shareOne(unit, scope, units.slice(0, index)));
    const binding = unit.provides && scope.get(unit.provides);
    if (binding) provided.set(binding.name, binding);
  });

  const mentioned = (unit: Unit): string[] =>
    unit.pieces.flatMap(({ mentions }) => mentions.map(({ name }) => name));
  const globals = units.flatMap((unit) => mentioned(unit).filter((name) => !bindingOf(unit, name)));
  const declared = (unit: Unit): Binding[] =>
    unit.pieces.flatMap(({ declares }) => [...declares].flatMap((name) => bindingOf(unit, name) ?? []));

  // The main program has first claim on a name, then the functions of the plan, then the rest.
  const claims = new Set([
    ...units.slice(-1).flatMap(declared),
    ...provided.values(),
    ...units.flatMap(declared),
  ]);
  const taken = new Set(globals);
  for (const binding of claims) {
    if (taken.has(binding.name)) binding.name = freshName(binding.name, taken, units);
    taken.add(binding.name);
  }
  return { shared, nameOf: (unit, name) => bindingOf(unit, name)?.name ?? name };
}

/** A name that is nowhere in any file, so that no inner variable can hide it. */
function freshName(name: string, taken: ReadonlySet<string>, units: readonly Unit[]): string {
  const stem = name === name.toUpperCase() ? `${name}_` : name;
  for (let count = 2; ; count++) {
    const fresh = `${stem}${count}`;
    if (!taken.has(fresh) && !units.some(({ file }) => file.text.includes(fresh))) return fresh;
  }
}
