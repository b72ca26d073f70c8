/** What running a piece of code could do. Variables are told apart by name alone, which only ever overstates it. */
import type { AnyNode, CallExpression, Identifier, Pattern } from "acorn";
import { full } from "acorn-walk";
import { calleeOf, identifiersIn } from "./syntax.ts";

/** Which way a write moves a number. `set` gives a value that is written out, as in `won = true`. */
export type Move = "up" | "down" | "set" | "any";

export interface Effects {
  mentions: Set<string>;
  /** The names that it calls, as in `name()`. */
  calls: Set<string>;
  writes: Map<string, Move>;
  /** The names that it makes with `let` or `const`. */
  makes: Set<string>;
  /** It may change what is inside an array or an object. */
  mutates: boolean;
  /** It may throw, pause, or run code that cannot be found by name. */
  isOpaque: boolean;
}

const words = (text: string): Set<string> => new Set(text.split(" "));

/** Built-in functions and methods whose result depends only on what they are given. */
export const PURE = words(
  "Number String Boolean parseInt parseFloat isNaN isInteger isFinite abs floor ceil round trunc sqrt pow min max " +
    "includes indexOf has at charAt slice substring startsWith endsWith trim toLowerCase toUpperCase split join " +
    "repeat padStart padEnd toFixed",
);
/** These change nothing that the program holds. */
export const HARMLESS = words("prompt log random");
const MUTATING = words("push pop shift unshift splice reverse fill add set delete");

export function moveOf(node: AnyNode): Move {
  if (node.type === "AssignmentExpression" && node.operator === "=" && node.right.type === "Literal")
    return "set";
  const isStep =
    node.type === "UpdateExpression" ||
    (node.type === "AssignmentExpression" &&
      node.right.type === "Literal" &&
      typeof node.right.value === "number");
  if (isStep && /^\+[+=]$/.test(node.operator)) return "up";
  return isStep && /^-[-=]$/.test(node.operator) ? "down" : "any";
}

export function addWrite({ writes }: Effects, name: string, move: Move): void {
  writes.set(name, (writes.get(name) ?? move) === move ? move : "any");
}

/** `nameOf` gives a variable's name as the learner wrote it. */
export function effectsOf(parts: readonly AnyNode[], nameOf: (node: Identifier) => string): Effects {
  const effects: Effects = {
    mentions: new Set(),
    calls: new Set(),
    writes: new Map(),
    makes: new Set(),
    mutates: false,
    isOpaque: false,
  };

  function write(target: AnyNode, move: Move): void {
    for (const name of identifiersIn(target as Pattern)) addWrite(effects, nameOf(name), move);
    effects.mutates ||= target.type !== "Identifier";
  }
  function call(node: CallExpression): void {
    const name = calleeOf(node)?.name ?? "";
    if (node.callee.type === "Identifier") effects.calls.add(nameOf(node.callee));
    else if (MUTATING.has(name)) effects.mutates = true;
    else effects.isOpaque ||= !PURE.has(name) && !HARMLESS.has(name);
  }
  function visit(node: AnyNode): void {
    if (node.type === "Identifier") effects.mentions.add(nameOf(node));
    else if (node.type === "CallExpression") call(node);
    else if (node.type === "AssignmentExpression") write(node.left, moveOf(node));
    else if (node.type === "UpdateExpression") write(node.argument, moveOf(node));
    else if (node.type === "UnaryExpression") effects.mutates ||= node.operator === "delete";
    else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      if (node.left.type !== "VariableDeclaration") write(node.left, "any");
    } else if (node.type === "VariableDeclaration") {
      for (const name of node.declarations.flatMap(({ id }) => identifiersIn(id))) {
        if (node.kind === "var") write(name, "any");
        else effects.makes.add(nameOf(name));
      }
    } else effects.isOpaque ||= /^(Throw|New|Yield|Await|TaggedTemplate)/.test(node.type);
  }
  for (const part of parts) full(part, visit);
  return effects;
}
