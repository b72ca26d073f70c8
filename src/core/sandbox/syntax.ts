/** Questions about acorn's nodes. */
import type { AnyNode, Function as FunctionNode, Identifier, Node, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";

export type Range = Pick<Node, "start" | "end">;

export const holds = (outer: Range, inner: Range): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** Every node with its parent, each after those inside it. */
export function parentsIn(tree: AnyNode): Map<AnyNode, AnyNode | undefined> {
  const parents = new Map<AnyNode, AnyNode | undefined>();
  fullAncestor(tree, (node, _state, ancestors) => parents.set(node, ancestors.at(-2) as AnyNode | undefined));
  return parents;
}

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /Function(Declaration|Expression)$/.test(node.type);
}

export function isLoop(node: AnyNode): node is AnyNode & { body: AnyNode } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

/** `floor` in `Math.floor(x)`, and `Number` in `Number(x)`. */
export function calleeOf(node: AnyNode | undefined): Identifier | undefined {
  if (node?.type !== "CallExpression") return undefined;
  const { callee } = node;
  const name = callee.type === "MemberExpression" && !callee.computed ? callee.property : callee;
  return name.type === "Identifier" ? name : undefined;
}

/** The names that a pattern declares. */
export function identifiersIn(pattern: Pattern | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ArrayPattern":
      return pattern.elements.flatMap(identifiersIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) =>
        identifiersIn(part.type === "Property" ? part.value : part),
      );
    case "AssignmentPattern":
      return identifiersIn(pattern.left);
    case "RestElement":
      return identifiersIn(pattern.argument);
    default:
      return [];
  }
}
