import type { AnyNode, Identifier } from "acorn";
import { fullAncestor } from "acorn-walk";
import { defined } from "../../base/defined.ts";
import type { Rewrite } from "../rewrite.ts";
import { identifiersIn, isFunction, isLoop } from "../syntax.ts";
import { type ProbeTable, TRACE_LIMITS } from "./protocol.ts";

const POSITION = "$stepwise$position";

const endOf = (path: AnyNode[]): AnyNode => defined(path.at(-1), "a node");
const startsFrame = (node: AnyNode): boolean => node.type === "Program" || isFunction(node);
const holdsVar = (node: AnyNode): boolean => startsFrame(node) || node.type === "StaticBlock";

/** The body of a function or a `catch` is one scope with its parameters. */
function holdsLet(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (node.type === "BlockStatement")
    return !parent || !(isFunction(parent) || parent.type === "CatchClause");
  return holdsVar(node) || /^(For(In|Of)?Statement|SwitchStatement|CatchClause)$/.test(node.type);
}

function isMethod(parent: AnyNode | undefined): boolean {
  return parent?.type === "MethodDefinition" || (parent?.type === "Property" && parent.method);
}

/** Which variables each scope of a file declares, under the names that the learner wrote. */
export class Scopes {
  readonly list: ProbeTable["scopes"] = [];
  readonly #rewrite: Rewrite;
  readonly #indexes = new Map<AnyNode, number>();
  /** Functions and classes too, which are not shown as variables. */
  readonly #declared = new Map<AnyNode, Set<string>>();

  constructor(tree: AnyNode, rewrite: Rewrite) {
    this.#rewrite = rewrite;
    const paths: AnyNode[][] = [];
    fullAncestor(tree, (node, _state, ancestors) => {
      if (startsFrame(node) || /Declaration$|^CatchClause$/.test(node.type))
        paths.push([...ancestors] as AnyNode[]);
    });
    // In the order of the text, so that parameters come before a function's local variables.
    paths.sort((a, b) => endOf(a).start - endOf(b).start || a.length - b.length);
    for (const path of paths) this.#collect(path);
  }

  /** The scopes around the end of `path`, within its own function, from the outermost. */
  around(path: AnyNode[]): number[] {
    return path.slice(path.findLastIndex(startsFrame)).flatMap((node) => this.#indexes.get(node) ?? []);
  }

  declares(name: string, path: AnyNode[]): boolean {
    return path.some((node) => this.#declared.get(node)?.has(name));
  }

  /** The code of a `Reader` for the innermost of these scopes. */
  reader(scopes: number[]): string {
    const names = this.list[scopes.at(-1) ?? -1]?.names ?? [];
    return `${POSITION}=>{switch(${POSITION}){${names.map((name, at) => `case ${at}:return ${name};`).join("")}}}`;
  }

  #collect(path: AnyNode[]): void {
    const node = endOf(path);
    const outer = path.slice(0, -1);
    const block = outer.slice(0, outer.findLastIndex((each, at) => holdsLet(each, outer[at - 1])) + 1);
    if (startsFrame(node)) this.#namesOf(path);
    if (isFunction(node)) {
      if (isMethod(outer.at(-1))) this.#namesOf(path).push("this");
      this.#declare(path, node.params.flatMap(identifiersIn), true);
    }
    if (node.type === "CatchClause") this.#declare(path, identifiersIn(node.param), true);
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
      this.#declare(block, identifiersIn(node.id), false);
    if (node.type === "VariableDeclaration") {
      const owner = node.kind === "var" ? outer.slice(0, outer.findLastIndex(holdsVar) + 1) : block;
      for (const { id, init } of node.declarations)
        this.#declare(owner, identifiersIn(id), !(node.kind === "const" && init && isFunction(init)));
    }
  }

  #declare(path: AnyNode[], identifiers: Identifier[], isShown: boolean): void {
    const owner = endOf(path);
    const declared = this.#declared.get(owner) ?? new Set();
    this.#declared.set(owner, declared);
    for (const name of identifiers.map((identifier) => this.#rewrite.originalName(identifier))) {
      const names = isShown && !declared.has(name) ? this.#namesOf(path) : undefined;
      if (names && names.length < TRACE_LIMITS.variablesInScope) names.push(name);
      declared.add(name);
    }
  }

  #namesOf(path: AnyNode[]): string[] {
    const [owner, parent] = [endOf(path), path.at(-2)];
    const index =
      this.#indexes.get(owner) ?? this.list.push({ label: this.#label(owner, parent), names: [] }) - 1;
    this.#indexes.set(owner, index);
    return defined(this.list[index], "a scope").names;
  }

  #label(owner: AnyNode, parent: AnyNode | undefined): string {
    if (startsFrame(owner)) return "";
    const { line } = this.#rewrite.positionOf(owner);
    if (isLoop(owner)) return `loop on line ${line}`;
    if (parent && isLoop(parent))
      return `this pass of the loop on line ${this.#rewrite.positionOf(parent).line}`;
    return `block on line ${line}`;
  }
}
