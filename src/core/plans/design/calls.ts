// Which functions a program could call, read from its text. No run is needed, so no branch has to be taken.

import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { identifiersIn, isFunction } from "../../sandbox/syntax.ts";
import type { Program } from "../../sandbox/types.ts";

/** Stands for the code that is in no function. */
export const TOP_LEVEL = "";

export interface Calls {
  /** All the functions and top-level variables that this function's code leads to, itself included. */
  reach(name: string): Set<string>;
  /** The functions with nothing in them. */
  empty: Set<string>;
}

function nameOf(node: AnyNode, parent: AnyNode | undefined): string | undefined {
  if (!isFunction(node)) return undefined;
  const id = parent?.type === "VariableDeclarator" ? parent.id : node.id;
  return id?.type === "Identifier" ? id.name : undefined;
}

/** Whether `child` is a part of `parent` that no run can come to. */
function isDead(parent: AnyNode, child: AnyNode | undefined): boolean {
  if (parent.type === "IfStatement" || parent.type === "WhileStatement") {
    const body = parent.type === "IfStatement" ? parent.consequent : parent.body;
    return child === body && parent.test.type === "Literal" && !parent.test.value;
  }
  if (parent.type !== "BlockStatement" || !child || child.type === "FunctionDeclaration") return false;
  return parent.body.some(({ type, end }) => type === "ReturnStatement" && end <= child.start);
}

export function callsIn({ code }: Program): Calls {
  const uses: { name: string; path: AnyNode[] }[] = [];
  const locals = new Map<AnyNode | undefined, string[]>();
  const empty = new Set<string>();
  const declare = (scope: AnyNode | undefined, ids: { name: string }[]): void =>
    void locals.set(scope, [...(locals.get(scope) ?? []), ...ids.map(({ name }) => name)]);

  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _state, ancestors, type) => {
    // The first four are the wrapper that `instrument` adds: its file, statement, function and body.
    const path = ancestors.slice(4) as AnyNode[];
    // A name that is being declared or assigned to is walked as a pattern.
    if (node.type === "Identifier" && type === "Identifier" && path[0]?.type !== "ReturnStatement")
      uses.push({ name: node.name, path });
    if (node.type === "VariableDeclarator" && path.length > 2 && !(node.init && isFunction(node.init)))
      declare(path.at(-3), identifiersIn(node.id));
    if (!isFunction(node)) return;
    declare(node, node.params.flatMap(identifiersIn));
    const name = nameOf(node, path.at(-2));
    // The one statement is the probe that every named function starts with.
    if (name && node.body.type === "BlockStatement" && node.body.body.length <= 1) empty.add(name);
  });

  const mentions = new Map<string, Set<string>>();
  for (const { name, path } of uses) {
    if (path.some((node, at) => locals.get(node)?.includes(name) || isDead(node, path[at + 1]))) continue;
    const owner = path.map((node, at) => nameOf(node, path[at - 1])).findLast(Boolean) ?? TOP_LEVEL;
    mentions.set(owner, (mentions.get(owner) ?? new Set()).add(name));
  }

  function reach(name: string): Set<string> {
    const reached = new Set([name]);
    // A set's iterator also visits what is added on the way.
    for (const one of reached) for (const next of mentions.get(one) ?? []) reached.add(next);
    return reached;
  }
  return { reach, empty };
}
