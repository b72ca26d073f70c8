/** Guesses a value's type without the type checker. A guess only decides which edits are worth trying. */
import type { AnyNode } from "acorn";
import { calleeOf } from "../sandbox/syntax.ts";
import type { Code, Variable } from "./code.ts";

export type Type = "number" | "string" | "boolean" | "array" | "void";
export type TypeOf = (value: AnyNode | Variable) => Type | undefined;

const ANNOTATION = /\b(\w+)(?=(?:\([^()]*\))?\s*:\s*(?:readonly )?(number|string|boolean|void)(\[\])?)/g;
const RESULTS: [Type, RegExp][] = [
  [
    "string",
    /^(prompt|String|to(Upper|Lower)Case|toString|toFixed|trim|join|charAt|repeat|replace(All)?|substring)$/,
  ],
  [
    "number",
    /^(Number|parse(Int|Float)|floor|ceil|round|trunc|abs|random|min|max|(lastI|i)ndexOf|charCodeAt)$/,
  ],
  ["boolean", /^(includes|startsWith|endsWith|isInteger|isNaN|test|some|every|has)$/],
  ["array", /^(split|filter|map|sort|reverse|fill|from)$/],
  ["void", /^(log|push|unshift|forEach)$/],
];

export const COMPARISON = /^([<>]=?|[=!]==?)$/;

/** Whether a value of one type could stand for one of the other. */
export const mayMatch = (a: Type | undefined, b: Type | undefined): boolean => !a || !b || a === b;

/** `typeScript` holds the annotations. They are read by name, whatever their scope. */
export function typeGuesser(code: Code, typeScript: string): TypeOf {
  const annotated = new Map<string, Type | undefined>();
  for (const [, name = "", word, brackets] of typeScript.matchAll(ANNOTATION)) {
    const type = brackets ? "array" : (word as Type);
    annotated.set(name, annotated.has(name) && annotated.get(name) !== type ? undefined : type);
  }
  const known = new Map<AnyNode | Variable, Type | undefined>();

  function guess(value: AnyNode | Variable): Type | undefined {
    if ("role" in value) return (value.init && typeOf(value.init)) ?? annotated.get(value.name);
    switch (value.type) {
      case "Literal":
        return (["number", "string", "boolean"] as const).find((type) => type === typeof value.value);
      case "TemplateLiteral":
        return "string";
      case "ArrayExpression":
        return "array";
      case "UnaryExpression":
        return value.operator === "!" ? "boolean" : value.operator === "typeof" ? "string" : "number";
      case "LogicalExpression":
        return typeOf(value.right);
      case "ConditionalExpression":
        return typeOf(value.consequent);
      case "BinaryExpression":
        if (value.operator !== "+") return COMPARISON.test(value.operator) ? "boolean" : "number";
        return typeOf(value.right) === "string" ? "string" : typeOf(value.left);
      case "MemberExpression":
        if (value.computed) return typeOf(value.object) === "string" ? "string" : undefined;
        return code.of(value.property) === "length" ? "number" : undefined;
      case "CallExpression": {
        const name = calleeOf(value)?.name ?? "";
        return RESULTS.find(([, names]) => names.test(name))?.[0] ?? annotated.get(name);
      }
      case "Identifier": {
        const variable = code.variableOf(value);
        return variable && typeOf(variable);
      }
      default:
        return undefined;
    }
  }

  function typeOf(value: AnyNode | Variable): Type | undefined {
    // The entry is made first, since `let a = a + 1` leads back to itself.
    if (!known.has(value)) known.set(value, undefined).set(value, guess(value));
    return known.get(value);
  }
  return typeOf;
}
