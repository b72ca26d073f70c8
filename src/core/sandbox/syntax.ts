/** Questions about acorn's nodes. */
import type { AnyNode, Function as FunctionNode, Identifier, Pattern } from "acorn";

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return /Function(Declaration|Expression)$/.test(node.type);
}

export function isLoop(node: AnyNode): node is AnyNode & { body: AnyNode } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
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
