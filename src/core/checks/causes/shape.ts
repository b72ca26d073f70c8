/** Code without its names and layout, and with one form for what a beginner may write in several ways. */
import type { AnyNode } from "acorn";
import { fixedValueOf, type Source, type Variable } from "./source.ts";

export interface Shape {
  kind: string;
  parts: Shape[];
  variable?: Variable;
}

type Part = AnyNode | null | undefined;

const NOTHING: Shape = { kind: "nothing", parts: [] };
const leaf = (kind: string): Shape => ({ kind, parts: [] });

function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string")
    .sort((a, b) => a.start - b.start);
}

/** A name that `variableOf` does not know stands for itself, as `prompt` and a helper do. */
export function shapeOf(node: Part, variableOf: Source["variableOf"]): Shape {
  if (!node) return NOTHING;
  const of = (part: Part): Shape => shapeOf(part, variableOf);
  const made = (kind: string, ...parts: Shape[]): Shape => ({ kind, parts });
  const block = (body: AnyNode): Shape =>
    body.type === "BlockStatement" ? of(body) : made("block", of(body));
  const changed = (target: AnyNode, sign: string, by: Shape): Shape =>
    made("=", of(target), made(sign, of(target), by));

  switch (node.type) {
    case "Identifier": {
      const variable = variableOf(node);
      const value = fixedValueOf(variable);
      if (value?.type === "Literal") return of(value);
      return variable ? { kind: "variable", parts: [], variable } : leaf(node.name);
    }
    case "Literal":
      return leaf(typeof node.value === "string" ? JSON.stringify(node.value) : String(node.value));
    case "TemplateElement":
      return leaf(JSON.stringify(node.value.cooked));
    case "TemplateLiteral":
      return node.expressions.length === 0 ? of(node.quasis[0]) : made("`", ...childrenOf(node).map(of));
    case "MemberExpression":
      return made(node.computed ? "[]" : ".", of(node.object), of(node.property));
    case "UpdateExpression":
      return changed(node.argument, node.operator.charAt(0), leaf("1"));
    case "AssignmentExpression":
      if (node.operator === "=") return made("=", of(node.left), of(node.right));
      return changed(node.left, node.operator.slice(0, -1), of(node.right));
    case "VariableDeclarator":
      return made("=", of(node.id), of(node.init));
    case "VariableDeclaration":
      return node.declarations.length === 1
        ? of(node.declarations[0])
        : made("block", ...node.declarations.map(of));
    case "ExpressionStatement":
      return of(node.expression);
    case "Program":
    case "BlockStatement":
      return made("block", ...node.body.filter(({ type }) => type !== "EmptyStatement").map(of));
    case "IfStatement":
      return made(
        "if",
        of(node.test),
        block(node.consequent),
        ...(node.alternate ? [block(node.alternate)] : []),
      );
    case "WhileStatement":
      return made("loop", of(node.test), block(node.body));
    case "DoWhileStatement":
      return made("loop", of(node.test), block(node.body), leaf("do"));
    case "ForStatement":
      return made("loop", of(node.test), block(node.body), of(node.init), of(node.update));
    case "ForInStatement":
    case "ForOfStatement": {
      const item = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left;
      return made("loop", made(node.type, of(item), of(node.right)), block(node.body));
    }
    case "UnaryExpression":
      return made(`${node.operator}…`, of(node.argument));
    default:
      return made("operator" in node ? node.operator : node.type, ...childrenOf(node).map(of));
  }
}

/** A shape and all that is in it. */
export function shapesIn(shape: Shape): Shape[] {
  return [shape, ...shape.parts.flatMap(shapesIn)];
}
