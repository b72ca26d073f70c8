// Which functions a program could call, read from its text. No run is needed, so no branch has to be taken.

import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { memoize } from "../../base/memoize.ts";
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

/** The parts of a node that no run can come to. */
function deadIn(node: AnyNode): AnyNode[] {
  if (node.type === "IfStatement" || node.type === "WhileStatement") {
    const isNever = node.test.type === "Literal" && !node.test.value;
    return isNever ? [node.type === "IfStatement" ? node.consequent : node.body] : [];
  }
  if (node.type !== "BlockStatement") return [];
  const last = node.body.findIndex(({ type }) => type === "ReturnStatement");
  return last < 0 ? [] : node.body.slice(last + 1).filter(({ type }) => type !== "FunctionDeclaration");
}

export function callsIn({ code }: Program): Calls {
  const uses: { name: string; path: AnyNode[] }[] = [];
  const locals = new Map<AnyNode | undefined, Set<string>>();
  const dead = new Set<AnyNode>();
  const empty = new Set<string>();
  function declare(scope: AnyNode | undefined, ids: { name: string }[]): void {
    for (const { name } of ids) locals.set(scope, (locals.get(scope) ?? new Set()).add(name));
  }

  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _state, ancestors, type) => {
    // The first four are the wrapper that `instrument` adds: its file, statement, function and body.
    const path = ancestors.slice(4) as AnyNode[];
    // A name that is being declared or assigned to is walked as a pattern.
    if (node.type === "Identifier" && type === "Identifier" && path[0]?.type !== "ReturnStatement")
      uses.push({ name: node.name, path });
    if (node.type === "VariableDeclarator" && path.length > 2 && !(node.init && isFunction(node.init)))
      declare(path.at(-3), identifiersIn(node.id));
    for (const part of deadIn(node)) dead.add(part);
    if (!isFunction(node)) return;
    declare(node, node.params.flatMap(identifiersIn));
    const name = nameOf(node, path.at(-2));
    // The one statement is the probe that every named function starts with.
    if (name && node.body.type === "BlockStatement" && node.body.body.length <= 1) empty.add(name);
  });

  const mentions = new Map<string, Set<string>>();
  for (const { name, path } of uses) {
    if (path.some((node) => dead.has(node) || locals.get(node)?.has(name))) continue;
    const owner = path.map((node, at) => nameOf(node, path[at - 1])).findLast(Boolean) ?? TOP_LEVEL;
    mentions.set(owner, (mentions.get(owner) ?? new Set()).add(name));
  }

  function reach(name: string): Set<string> {
    const reached = new Set([name]);
    // A set's iterator also visits what is added on the way.
    for (const one of reached) for (const next of mentions.get(one) ?? []) reached.add(next);
    return reached;
  }
  return { reach: memoize(reach), empty };
}
