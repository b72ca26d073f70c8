import { type AnyNode, parse } from "acorn";
import type { Data } from "../../../sandbox/types.ts";
import { straightenQuotes } from "../quotes.ts";

function dataIn(node: AnyNode | null): Data | undefined {
  if (node?.type === "Literal") {
    const { value } = node;
    return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
      ? value
      : undefined;
  }
  if (node?.type === "UnaryExpression" && node.operator === "-") {
    const size = dataIn(node.argument);
    return typeof size === "number" ? -size : undefined;
  }
  if (node?.type !== "ArrayExpression") return undefined;
  const items = node.elements.map(dataIn);
  return items.every((item) => item !== undefined) ? items : undefined;
}

function fits(value: Data, type: string): boolean {
  if (!type.endsWith("[]")) return typeof value === type && value !== Number.POSITIVE_INFINITY;
  return Array.isArray(value) && value.every((item) => fits(item, type.slice(0, -2)));
}

/** A value of this type, written as in a program. Undefined when the text is anything else. */
export function readLiteral(text: string, type: string): Data | undefined {
  try {
    const [statement, ...more] = parse(straightenQuotes(text), { ecmaVersion: "latest" }).body;
    const value = statement?.type === "ExpressionStatement" ? dataIn(statement.expression) : undefined;
    return value !== undefined && more.length === 0 && fits(value, type) ? value : undefined;
  } catch {
    return undefined;
  }
}
