/** Values written as code. They are parsed, and never evaluated. */
import { type AnyNode, type NewExpression, parseExpressionAt } from "acorn";
import type { Data } from "../../sandbox/types.ts";
import { Opaque } from "../../sandbox/values.ts";

export const VALUE_LIMITS = { characters: 2000, depth: 8 } as const;

/** Its message says what is wrong with the value, in whole sentences. */
export class LiteralError extends Error {}

const HOW = 'Write plain values, such as 5, "five", true, [1, 2] or { x: 1 }.';
const NAMED = new Map<string, unknown>([
  ["undefined", undefined],
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
]);

function refuse(message: string): never {
  throw new LiteralError(message);
}

function collectionAt({ callee, arguments: [list, ...more] }: NewExpression, depth: number): unknown {
  const name = callee.type === "Identifier" && callee.name;
  if (name !== "Map" && name !== "Set") refuse(HOW);
  const items = list ? valueAt(list, depth) : [];
  if (name === "Set" && Array.isArray(items) && more.length === 0) return new Set(items);
  const isPair = (item: unknown): boolean => Array.isArray(item) && item.length === 2;
  if (name === "Map" && Array.isArray(items) && items.every(isPair) && more.length === 0)
    return new Map(items);
  return refuse('Write a Set like new Set([1, 2]), and a Map like new Map([["a", 1]]).');
}

function valueAt(node: AnyNode | null, depth: number): unknown {
  if (node?.type === "Literal" && !node.regex && node.bigint === undefined) return node.value;
  if (node?.type === "Identifier")
    return NAMED.has(node.name)
      ? NAMED.get(node.name)
      : refuse(`Text needs quotes around it, like "${node.name.slice(0, 40)}".`);
  if (node?.type === "UnaryExpression" && node.operator === "-") {
    const value = valueAt(node.argument, depth);
    if (typeof value === "number") return 0 - value;
  }
  if (depth >= VALUE_LIMITS.depth) refuse(`It is nested more than ${VALUE_LIMITS.depth} deep.`);
  if (node?.type === "ArrayExpression") return node.elements.map((item) => valueAt(item, depth + 1));
  if (node?.type === "NewExpression") return collectionAt(node, depth);
  if (node?.type !== "ObjectExpression") refuse(HOW);
  return Object.fromEntries(
    node.properties.map((field) => {
      if (field.type !== "Property" || field.computed) refuse(HOW);
      const key = field.key.type === "Identifier" ? field.key.name : valueAt(field.key, depth);
      return [String(key), valueAt(field.value, depth + 1)];
    }),
  );
}

export function readLiteral(code: string): unknown {
  if (code.length > VALUE_LIMITS.characters)
    refuse(`It has more than ${VALUE_LIMITS.characters} characters.`);
  try {
    const node = parseExpressionAt(code, 0, { ecmaVersion: 2023 });
    return code.slice(node.end).trim() === "" ? valueAt(node, 0) : refuse(HOW);
  } catch (error) {
    throw error instanceof LiteralError ? error : new LiteralError(`It cannot be read. ${HOW}`);
  }
}

/** A string literal, with escapes for the characters that YAML or an editor would change. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u00a0\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The reverse of `readLiteral`. It is one line, and is YAML too unless it holds a Map or a Set. */
export function writeLiteral(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Opaque)
    refuse(
      `${value.text.slice(0, 60)} is not a number, text, true or false, an array, an object, a Map or a Set.`,
    );
  if (Array.isArray(value)) return `[${value.map(writeLiteral).join(", ")}]`;
  if (value instanceof Map || value instanceof Set)
    return `new ${value instanceof Map ? "Map" : "Set"}(${value.size > 0 ? writeLiteral([...value]) : ""})`;
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^[A-Za-z_]\w*$/.test(key) ? key : quoted(key)}: ${writeLiteral(field)}`,
  );
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

/** A case's `args`. For what a person types between a call's brackets, pass `[${typed}]`. */
export function readArguments(code = "[]"): Data[] {
  const list = readLiteral(code);
  return Array.isArray(list) ? list : refuse('Put the arguments in square brackets, like [5, "five"].');
}
