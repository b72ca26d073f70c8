/** A program's syntax, with each name traced to its variable. */
import { type AnyNode, type Identifier, type Program, parse, type Token } from "acorn";
import { eraseTypes } from "../../sandbox/strip/erase.ts";
import { identifiersIn, isFunction, parentsIn } from "../../sandbox/syntax.ts";

export interface Variable {
  id: Identifier;
  /** The declarator, or the function that it names or is a parameter of. */
  declaration: AnyNode;
  scope: AnyNode;
  /** What it is made with. */
  value?: AnyNode;
  /** The assignments, `++` and `--` that change it. */
  changes: AnyNode[];
  /** Each mention besides `id`. */
  uses: Identifier[];
}

export interface Source {
  /** The text, with spaces over its types. */
  code: string;
  tree: Program;
  tokens: Token[];
  /** In the order of the text. */
  nodes: AnyNode[];
  variables: Variable[];
  parentOf(node: AnyNode): AnyNode | undefined;
  /** From the nearest. */
  around(node: AnyNode): AnyNode[];
  /** Nothing for a name that the file does not declare, or for any other node. */
  variableOf(node: AnyNode): Variable | undefined;
  textOf(node: AnyNode): string;
}

const holdsLet = ({ type }: AnyNode): boolean => /^(Program|(Block|Switch|For(In|Of)?)Statement)$/.test(type);
const holdsVar = (node: AnyNode): boolean => node.type === "Program" || isFunction(node);

function declaredBy(declaration: AnyNode, around: AnyNode[]): Variable[] {
  const made = (ids: Identifier[], scope: AnyNode | undefined, value?: AnyNode | null): Variable[] =>
    scope
      ? ids.map((id) => ({ id, declaration, scope, value: value ?? undefined, changes: [], uses: [] }))
      : [];
  if (declaration.type === "VariableDeclarator") {
    const isVar = around[0]?.type === "VariableDeclaration" && around[0].kind === "var";
    const value = declaration.id.type === "Identifier" ? declaration.init : undefined;
    return made(identifiersIn(declaration.id), around.find(isVar ? holdsVar : holdsLet), value);
  }
  if (!isFunction(declaration)) return [];
  return [
    ...made(identifiersIn(declaration.id), around.find(holdsLet), declaration),
    ...made(declaration.params.flatMap(identifiersIn), declaration),
  ];
}

function targetsOf(node: AnyNode): AnyNode[] {
  if (node.type === "UpdateExpression") return [node.argument];
  return node.type === "AssignmentExpression" ? identifiersIn(node.left) : [];
}

function withoutTypes(text: string): string | undefined {
  try {
    return eraseTypes(text)?.code;
  } catch {
    return undefined;
  }
}

/** Nothing for a file that the stripper cannot read. */
export function readSource(text: string): Source | undefined {
  const code = withoutTypes(text);
  if (code === undefined) return undefined;
  const tokens: Token[] = [];
  const tree = parse(code, { ecmaVersion: "latest", sourceType: "module", onToken: tokens });
  const parents = parentsIn(tree);
  const nodes = [...parents.keys()].sort((a, b) => a.start - b.start || b.end - a.end);

  function around(node: AnyNode): AnyNode[] {
    const outer: AnyNode[] = [];
    for (let next = parents.get(node); next; next = parents.get(next)) outer.push(next);
    return outer;
  }

  const variables = nodes.flatMap((node) => declaredBy(node, around(node)));
  const scopes = new Map<AnyNode, Map<string, Variable>>();
  for (const variable of variables)
    scopes.set(variable.scope, (scopes.get(variable.scope) ?? new Map()).set(variable.id.name, variable));
  const named = new Map<AnyNode, Variable>();
  for (const node of nodes) {
    if (node.type !== "Identifier") continue;
    const [variable] = around(node).flatMap((outer) => scopes.get(outer)?.get(node.name) ?? []);
    if (!variable) continue;
    named.set(node, variable);
    if (node !== variable.id) variable.uses.push(node);
  }
  for (const node of nodes) for (const target of targetsOf(node)) named.get(target)?.changes.push(node);

  return {
    code,
    tree,
    tokens,
    nodes,
    variables,
    around,
    parentOf: (node) => parents.get(node),
    variableOf: (node) => named.get(node),
    textOf: ({ start, end }) => code.slice(start, end),
  };
}

/** The value of a variable that is never given another. */
export function fixedValueOf(variable: Variable | undefined): AnyNode | undefined {
  return variable?.changes.length === 0 ? variable.value : undefined;
}
