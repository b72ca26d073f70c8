/** A slip is a misunderstanding of the language that can be read from a program, whatever the exercise. */
import type { AnyNode, CallExpression } from "acorn";
import type { Change } from "../../../sandbox/changes.ts";
import { holds, isFunction } from "../../../sandbox/syntax.ts";
import type { Source, Variable } from "../source.ts";

/** Code that may be why a test failed. It is blamed only if the test passes after `repair`, which is never shown. */
export interface Suspect {
  node: AnyNode;
  /** One sentence about this program. */
  fact: string;
  /** The same for every program with this slip. */
  lesson: string;
  repair: Change[];
}

export interface Setting {
  /** The function that the exercise asks for. */
  functionName?: string;
  /** The helpers that return something. */
  givers: readonly string[];
}

export type Slip = (source: Source, setting: Setting) => Suspect[];

export function callsOf({ nodes, textOf }: Source, callee: RegExp): CallExpression[] {
  return nodes
    .filter((node) => node.type === "CallExpression")
    .filter((call) => callee.test(textOf(call.callee)));
}

export function isDropped({ parentOf }: Source, node: AnyNode): boolean {
  return parentOf(node)?.type === "ExpressionStatement";
}

function ownNodes({ nodes, around }: Source, owner: AnyNode): AnyNode[] {
  return nodes.filter((node) => holds(owner, node) && around(node).find(isFunction) === owner);
}

export function returnsValue(source: Source, owner: AnyNode | undefined): boolean {
  if (!owner || !isFunction(owner)) return false;
  return (
    owner.expression ||
    ownNodes(source, owner).some((node) => node.type === "ReturnStatement" && node.argument)
  );
}

/** Every value that a variable is given with `=`. */
export function valuesOf({ value, changes }: Variable): AnyNode[] {
  const later = changes.flatMap((change) => (change.type === "AssignmentExpression" ? [change.right] : []));
  return value ? [value, ...later] : later;
}
