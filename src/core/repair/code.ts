/** A learner's program as JavaScript, with what the edits need to know about its names. */
import { type AnyNode, type Identifier, type Program, parse } from "acorn";
import { groupBy } from "../base/collections.ts";
import { memoize } from "../base/memoize.ts";
import { holds, identifiersIn, isFunction, isLoop, parentsIn, type Range } from "../sandbox/syntax.ts";

export interface Variable {
  name: string;
  id: Identifier;
  /** The block, loop or function that it lives in. */
  scope: AnyNode;
  role: "parameter" | "const" | "let" | "function";
  init?: AnyNode;
}

/** Only the nearest variables are tried, so that the number of edits grows no faster than the file. */
const MOST_IN_REACH = { names: 50, values: 16 };

/** The statements that a node holds side by side. */
export function statementsOf(node: AnyNode | undefined): AnyNode[] {
  if (node?.type === "SwitchCase") return node.consequent;
  return node?.type === "BlockStatement" || node?.type === "Program" ? node.body : [];
}

export class Code {
  readonly text: string;
  readonly tree: Program;
  /** In the order that they start, each before those inside it. */
  readonly nodes: AnyNode[];
  readonly variables: Variable[];
  readonly #mentions: Map<string | false, AnyNode[]>;
  readonly #byType: Map<string, AnyNode[]>;
  readonly #parents: Map<AnyNode, AnyNode | undefined>;

  constructor(text: string) {
    this.text = text;
    this.tree = parse(text, { ecmaVersion: "latest", sourceType: "module", locations: true });
    this.#parents = parentsIn(this.tree);
    this.nodes = [...this.#parents.keys()].reverse().sort((a, b) => a.start - b.start || b.end - a.end);
    this.#byType = groupBy(this.nodes, ({ type }) => type);
    this.#mentions = groupBy(this.nodes, (node) => node.type === "Identifier" && node.name);
    this.variables = this.nodes.flatMap((node) => this.#declaredBy(node));
  }

  of({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  /** An expression's text, fit to stand beside any operator. */
  operand(node: AnyNode): string {
    const isTight = /^(Identifier|Literal|TemplateLiteral|(Member|Call|Array)Expression)$/.test(node.type);
    return isTight ? this.of(node) : `(${this.of(node)})`;
  }

  parentOf(node: AnyNode | undefined): AnyNode | undefined {
    return node && this.#parents.get(node);
  }

  /** The nearest node around this one that passes the test. */
  around(node: AnyNode, test: (node: AnyNode) => boolean): AnyNode | undefined {
    const parent = this.parentOf(node);
    return !parent || test(parent) ? parent : this.around(parent, test);
  }

  /** The loop that a `break` here would leave. */
  loopAround(node: AnyNode): AnyNode | undefined {
    const found = this.around(node, (outer) => isLoop(outer) || isFunction(outer));
    return found && isLoop(found) ? found : undefined;
  }

  /** The variables and functions that code at this offset can use, the nearest first. */
  readonly inReach: (at: number) => Variable[] = memoize((at: number) =>
    this.variables
      .filter(({ scope }) => scope.start <= at && at <= scope.end)
      .filter(
        ({ id, init, role, scope }) => role === "function" || scope === this.tree || (init ?? id).end <= at,
      )
      .sort((a, b) => b.scope.start - a.scope.start || b.id.start - a.id.start)
      .slice(0, MOST_IN_REACH.names),
  );

  /** Those of them that are not functions. */
  valuesAt(at: number): Variable[] {
    return this.inReach(at)
      .filter(({ role }) => role !== "function")
      .slice(0, MOST_IN_REACH.values);
  }

  variableOf(node: AnyNode): Variable | undefined {
    if (node.type !== "Identifier") return undefined;
    return this.variables.findLast(({ name, scope }) => name === node.name && holds(scope, node));
  }

  /** Where a variable is read or changed, besides its declaration. */
  readonly usesOf: (variable: Variable) => AnyNode[] = memoize(({ name, id, scope }: Variable) =>
    (this.#mentions.get(name) ?? []).filter((node) => node !== id && holds(scope, node)),
  );

  /** The nodes of one type. */
  all<Type extends AnyNode["type"]>(type: Type): Extract<AnyNode, { type: Type }>[] {
    return (this.#byType.get(type) ?? []) as Extract<AnyNode, { type: Type }>[];
  }

  #declaredBy(node: AnyNode): Variable[] {
    const isScope = (outer: AnyNode): boolean => statementsOf(outer).length > 0 || isLoop(outer);
    const scope = (): AnyNode => this.around(node, isScope) ?? this.tree;
    if (isFunction(node)) {
      const parameters = node.params
        .flatMap(identifiersIn)
        .map((id): Variable => ({ name: id.name, id, scope: node, role: "parameter" }));
      if (node.type !== "FunctionDeclaration" || !node.id) return parameters;
      return [
        { name: node.id.name, id: node.id, scope: scope(), role: "function", init: node },
        ...parameters,
      ];
    }
    if (node.type !== "VariableDeclaration") return [];
    return node.declarations.flatMap(({ id: pattern, init }) =>
      identifiersIn(pattern).map((id): Variable => {
        const role = init && isFunction(init) ? "function" : node.kind === "const" ? "const" : "let";
        return { name: id.name, id, scope: scope(), role, init: (id === pattern && init) || undefined };
      }),
    );
  }
}
