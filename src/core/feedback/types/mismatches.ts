/** A value of one type where another is needed. */

import type TypeScript from "typescript";
import { counted } from "../../base/words.ts";
import { replacedFunction } from "../names/members.ts";
import { type ErrorSite, functionName, kindAt, kindOf, textOf } from "./site.ts";

function comesFromPrompt({ ts, checker }: ErrorSite, node: TypeScript.Node): boolean {
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
  const value = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : node;
  return value?.getText().startsWith("prompt(") ?? false;
}

/** How to turn a value into the kind that is needed. */
function advice(site: ErrorSite, value: TypeScript.Node, has: string, needs: string): string {
  const text = textOf(value);
  if (has === "a function") return `Call it, with ( ) after ${text}.`;
  if (has === "nothing") return "Check that the function which gives it returns a value.";
  if (has === `${needs} or nothing`) return "Test it with an if first, or give a fallback with ??.";
  if (has === "text" && /^"(true|false|\d+)"$/.test(text) && needs !== "text")
    return `Remove the quotes from ${text}.`;
  if (has === "text" && needs === "a number" && !site.ts.isStringLiteralLike(value)) {
    return comesFromPrompt(site, value)
      ? `prompt always gives text, so write Number(${text}).`
      : `Turn it into a number with Number(${text}).`;
  }
  if (has === "a number" && needs === "text") return `Turn it into text with String(${text}).`;
  if (has.startsWith("an array") && needs === "text")
    return 'Pick one item with [ ], or join them with .join("").';
  return "Change one so that they agree.";
}

export function compared(site: ErrorSite): string | undefined {
  const { ts, node, quoted } = site;
  if (!ts.isBinaryExpression(node)) return undefined;
  const sides = [node.left, node.right].map((side) => ({ side, kind: kindAt(site, side) }));
  // The side to convert comes first: a function before all, and text before a number.
  const rank = ({ kind }: { kind: string }): number => ["text", "nothing", "a function"].indexOf(kind);
  const [odd, other] = sides.sort((a, b) => rank(b) - rank(a));
  if (!odd || !other) return undefined;
  const [first, second, sign] = [textOf(odd.side), textOf(other.side), textOf(node.operatorToken)];
  if (
    ts.isBinaryExpression(node.left) &&
    /^[<>]/.test(sign) &&
    /^[<>]/.test(textOf(node.left.operatorToken))
  ) {
    return `Comparisons cannot be chained. Write ${textOf(node.left)} && ${textOf(node.left.right)} ${sign} ${textOf(node.right)}.`;
  }
  if (odd.kind === other.kind && /^[!=]=/.test(sign)) {
    const [left, right] = [textOf(node.left), textOf(node.right)];
    return `By this point ${left} can only be ${quoted[0]}, so comparing it with ${right} always comes out the same. Check for && in place of ||, or the other way round.`;
  }
  const verb = /^[<>!=]/.test(sign) ? "compared" : `joined with ${sign}`;
  return `${first} is ${odd.kind} and ${second} is ${other.kind}, so they cannot be ${verb}. ${advice(site, odd.side, odd.kind, other.kind)}`;
}

export function notArithmetic(site: ErrorSite): string {
  const { ts, node, text } = site;
  const kind = kindAt(site, node);
  if (
    ts.isStringLiteralLike(node) &&
    ts.isBinaryExpression(node.parent) &&
    textOf(node.parent.operatorToken) === "*"
  ) {
    return `* does not repeat text here, as it does in Python. Write ${text}.repeat(…).`;
  }
  const help = kind.startsWith("an array")
    ? `For its size, write ${text}.length.`
    : advice(site, node, kind, "a number");
  return `${text} is ${kind}, and arithmetic needs a number. ${help}`;
}

export function mismatch(site: ErrorSite): string {
  const { ts, node, text, quoted } = site;
  const [has, needs] = [kindOf(quoted[0]), kindOf(quoted[1])];
  const { parent } = node;
  if (ts.isReturnStatement(node)) {
    const name = functionName(site);
    if (!node.expression)
      return `${name} must return ${needs}, but this return has no value. Put it after return, on the same line.`;
    if (needs === "nothing")
      return `${name} is marked void, which means that it returns nothing. Change void to ${quoted[0]}, or remove the value.`;
    return `${name} must return ${needs}, but ${textOf(node.expression)} is ${has}. ${advice(site, node.expression, has, needs)}`;
  }
  const value = ts.isVariableDeclaration(parent)
    ? parent.initializer
    : ts.isBinaryExpression(parent)
      ? parent.right
      : undefined;
  if (needs === "a function" && ts.isBinaryExpression(parent)) return replacedFunction(text);
  if (!value) return `${text} is ${has}, but here it must be ${needs}. ${advice(site, node, has, needs)}`;
  return `${text} holds ${needs}, but ${textOf(value)} is ${has}. ${advice(site, value, has, needs)}`;
}

export function wrongArgument(site: ErrorSite): string | undefined {
  const { ts, node, text, quoted } = site;
  const call = ts.findAncestor(node.parent, ts.isCallExpression);
  if (!call) return undefined;
  const [has, needs] = [kindOf(quoted[0]), kindOf(quoted[1])];
  if (has === needs) return undefined;
  return `${textOf(call.expression)} needs ${needs} here, but ${text} is ${has}. ${advice(site, node, has, needs)}`;
}

export function wrongCount({ ts, node, checker, start }: ErrorSite): string | undefined {
  // The error is on the name that is called, or on the values that are extra: one of those may be a call itself.
  const isExtra = ts.isCallExpression(node) && node.getStart() === start;
  const call = ts.findAncestor(isExtra ? node.parent : node, ts.isCallExpression);
  const names = call && checker.getResolvedSignature(call)?.parameters.map(({ name }) => name);
  if (!call || !names) return undefined;
  if (textOf(call.expression) === "Math.random")
    return "Math.random takes no values: it gives a fraction from 0 up to 1. For 1 to 10, write Math.floor(Math.random() * 10) + 1.";
  const given = call.arguments.length;
  const takes = names.length === 0 ? "no values" : `${counted(names.length, "value")} (${names.join(", ")})`;
  const help =
    given < names.length
      ? "Add what is missing, in that order."
      : textOf(call.expression) === "prompt"
        ? "Join the parts with +."
        : "Remove what is extra.";
  return `${textOf(call.expression)} takes ${takes}, but here it is given ${given || "none"}. ${help}`;
}
