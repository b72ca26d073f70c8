/** The parts of `stepwise/checks` that make arguments which are more than data. See docs/exercises/values.md. */
import { parseExpressionAt } from "acorn";
import { shortened } from "../../base/words.ts";
import { CALLBACK, step } from "../../sandbox/steps.ts";
import type { Data } from "../../sandbox/types.ts";

function isFunctionCode(code: string): boolean {
  try {
    const { type, end } = parseExpressionAt(code, 0, { ecmaVersion: "latest" });
    return type.endsWith("FunctionExpression") && end === code.length;
  } catch {
    return false;
  }
}

/**
 * A function to pass as an argument. Only its text reaches the program, so it can use nothing else from `checks.ts`.
 * To put a value in it, give its JavaScript as a string.
 * @example callback((a: Card, b: Card) => a.points - b.points)
 */
export function callback(code: ((...args: never[]) => unknown) | string): Data {
  const text = `${code}`.trim();
  if (!isFunctionCode(text))
    throw new Error(
      `callback needs the JavaScript of one function, such as (n) => n > 0, but it was given ${shortened(text, 80)}`,
    );
  return { [CALLBACK]: text };
}

/**
 * Starts a call of a class, by making an object with these arguments.
 * @example [newObject(10), method("add", 5), field("total")]
 */
export function newObject(...args: Data[]): Data {
  return step("new", "", args);
}

/** Calls a method of the object that `newObject` made. */
export function method(name: string, ...args: Data[]): Data {
  return step("method", name, args);
}

/** Reads a field, or a getter, of the object that `newObject` made. */
export function field(name: string): Data {
  return step("field", name, []);
}
