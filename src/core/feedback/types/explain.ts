/** TypeScript's errors in plain words, by their codes. */

import type TypeScript from "typescript";
import { NO_AWAIT, NO_IMPORTS } from "../../sandbox/refusals.ts";
import { excerpt, valueBefore } from "../code.ts";
import { emptyOwner, notAFunction, unknownMember } from "../names/members.ts";
import {
  changedConstant,
  changedText,
  foreignType,
  notAList,
  unknownName,
  usedTooSoon,
} from "../names/variables.ts";
import { redeclared } from "../syntax/explain.ts";
import { compared, mismatch, notArithmetic, wrongArgument, wrongCount } from "./mismatches.ts";
import { type ErrorSite, functionName, kindOf } from "./site.ts";

type Explain = (site: ErrorSite) => string | undefined;

function unknown({ ts, node, code, start, text, helpers }: ErrorSite): string {
  const asType = ts.isTypeReferenceNode(node.parent) ? foreignType(text) : undefined;
  return asType ?? unknownName(code, start, text, helpers);
}

function member({ code, start, text, quoted }: ErrorSite): string {
  const owner = valueBefore(code, start - 1);
  if (quoted[1]?.includes("=>")) return `${owner} is a function, so call it first: ${owner}().${text}.`;
  if (quoted[1] === "void") return emptyOwner(owner, "undefined", text);
  return unknownMember(owner, text);
}

const TYPE_ERRORS: [codes: number[], explain: Explain][] = [
  [[2304, 2552, 2580, 2584, 2591], unknown],
  [[2339, 2551], member],
  [[2307, 2792], () => NO_IMPORTS],
  [[1308], () => NO_AWAIT],
  [[2349], ({ code, end }) => notAFunction(valueBefore(code, end))],
  [[2588], ({ text }) => changedConstant(text)],
  [
    [2542],
    ({ ts, node }) =>
      ts.isElementAccessExpression(node) ? changedText(excerpt(node.expression.getText())) : undefined,
  ],
  [
    [2540],
    ({ code, start, text }) => (text === "length" ? changedText(valueBefore(code, start - 1)) : undefined),
  ],
  [[2448], ({ text }) => usedTooSoon(text)],
  [[2300, 2451], ({ text }) => redeclared(text)],
  [
    [2393],
    ({ text }) =>
      `There are two functions called ${text}, and only one can be used. Remove or rename the other.`,
  ],
  [[2488], ({ text }) => notAList(text)],
  [[2365, 2367], compared],
  [[2362, 2363, 2356], notArithmetic],
  [[2322, 2739, 2740], mismatch],
  [[2345], wrongArgument],
  [[2554, 2555], wrongCount],
  [
    [2355],
    (site) =>
      `${functionName(site)} promises to return ${kindOf(site.text)}, but it has no return. Add one: printing a value does not return it.`,
  ],
  [
    [2366],
    (site) =>
      `${functionName(site)} can reach its end without returning anything. Add a return for the case when no if or loop has returned.`,
  ],
  [
    [2454],
    ({ text }) =>
      `${text} may have no value yet when this line runs. Give it a starting value where you make it.`,
  ],
  [
    [7006],
    ({ text }) =>
      `The parameter ${text} needs a type. Write ${text}: number or ${text}: string, for example.`,
  ],
  [
    [7005, 7034],
    ({ text }) =>
      `TypeScript cannot tell what ${text} will hold. Give it a type where you make it, such as ${text}: string[] or ${text}: number.`,
  ],
  [
    [2532, 18047, 18048],
    ({ text }) => `${text} may have no value here. Test it with an if before you use it.`,
  ],
  [
    [7015],
    ({ text }) =>
      `A position in [ ] must be a number, and ${text} is not. If it came from prompt, use Number(${text}).`,
  ],
  [
    [1345],
    ({ text }) =>
      `${text} returns nothing, so there is nothing to test. Make the function return true or false.`,
  ],
  [[2693], unknown],
  [
    [7053],
    ({ ts, node, checker }) =>
      ts.isElementAccessExpression(node) &&
      checker.getTypeAtLocation(node.expression).getCallSignatures().length > 0
        ? `${excerpt(node.expression.getText())} is a function. Call it with round brackets, not square ones.`
        : undefined,
  ],
  [[2314], ({ text }) => `${text} needs to say what it holds. Write string[] or number[], for example.`],
  [
    [2630],
    ({ text }) => `${text} is a function, so it cannot be given a value. To hand back a result, use return.`,
  ],
  [[2447], () => "Join conditions with two signs: && for and, || for or."],
  [
    [2695],
    ({ text }) =>
      text === "console"
        ? "A comma follows console. Write console.log(…), with a dot."
        : `${text} is thrown away, because a comma follows it. For an array use [ ], and to join text use +.`,
  ],
  [
    [2678],
    ({ text }) =>
      `The switch's value can never be ${text}, because their types differ. Compare text with text, and numbers with numbers.`,
  ],
  [
    [2872, 2873],
    ({ text }) =>
      `${text} is a value, not a question, so this test always comes out the same. Compare it with something, using ===.`,
  ],
];

export function explainTypeError(site: ErrorSite, diagnostic: TypeScript.Diagnostic): string | undefined {
  return TYPE_ERRORS.find(([codes]) => codes.includes(diagnostic.code))?.[1](site);
}
