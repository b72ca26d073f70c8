/** What to say about a name, whether the type checker or a run found the mistake. */

import { defined } from "../../base/defined.ts";
import { closestWord, didYouMean } from "../../base/spelling.ts";
import type { Code } from "../code.ts";

const BUILT_IN =
  "console prompt Math Number String Boolean Array parseInt parseFloat isNaN true false null undefined return break continue string number boolean void".split(
    " ",
  );

/** Python's names, and what to write instead. `…` is what the learner put in the brackets. */
const PYTHON = new Map(
  Object.entries({
    print: "console.log(…)",
    input: "prompt(…)",
    len: "….length",
    True: "true",
    False: "false",
    None: "null",
    int: "Number(…)",
    float: "Number(…)",
    str: "String(…)",
    not: "!(…)",
    abs: "Math.abs(…)",
    round: "Math.round(…)",
    sorted: "….toSorted()",
    range: "for (let i = 0; i < 10; i++), with your own limit",
    random: "Math.random()",
    pass: "nothing at all: a block may be empty",
    elif: "else if",
  }),
);
const FOREIGN_TYPES = new Map(
  Object.entries({
    int: "number",
    integer: "number",
    float: "number",
    double: "number",
    str: "string",
    char: "string",
    text: "string",
    bool: "boolean",
    list: "string[] or number[]",
    array: "string[] or number[]",
  }),
);
const ELSEWHERE = /^(alert|document|window|System|println|printf|require|process|readline|confirm)$/;
const DECLARED = /\b(?:let|const|var|function)\s+([\w$]+)|[(,]\s*([\w$]+)\s*:/g;

/** `helpers` are the names that an exercise provides. */
export function unknownName(code: Code, start: number, name: string, helpers: readonly string[]): string {
  const { source, masked } = code;
  const after = masked.slice(start + name.length, start + name.length + 80);
  const isCalled = /^\s*\(/.test(after);
  const declared = [...masked.matchAll(DECLARED)].map(([, variable, parameter]) =>
    defined(variable ?? parameter, "a declared name"),
  );
  if (declared.includes(name)) {
    return `${name} was made inside another function or block, and exists only there. Make it before that block starts, or pass it in as a parameter.`;
  }
  const instead = PYTHON.get(name);
  if (instead && (isCalled || !instead.includes("…"))) {
    const length = /^\(([\w$.]{1,30})\)/.exec(after)?.[1]?.length ?? 0;
    const given =
      source.slice(start + name.length + 1).slice(0, length) || (/^…/.test(instead) ? "value" : "…");
    return `${name} is Python's word. Here, write ${instead.replace("…", () => given)}.`;
  }
  if (name === "log") return "log belongs to console. Write console.log(…), with a dot.";
  if (ELSEWHERE.test(name)) return `There is no ${name} here. Print with console.log, and ask with prompt.`;
  if (isCalled && /^(floor|ceil|sqrt|max|min|pow)$/.test(name))
    return `${name} belongs to Math. Write Math.${name}(…).`;
  const meant = closestWord(name, [...declared, ...helpers, ...BUILT_IN]);
  if (meant) return `Nothing is called ${name}. ${didYouMean(name, meant)}`;
  if (isCalled) return `There is no function called ${name}. Check the spelling, or write that function.`;
  if (/^\s*(=(?!=)|of\b|in\b)/.test(after))
    return `${name} has not been made yet. The first time, put let before it.`;
  return `Nothing is called ${name}. Make it first with let or const, or put it in quotes if it is text.`;
}

export function foreignType(name: string): string | undefined {
  const type = FOREIGN_TYPES.get(name.toLowerCase());
  return type && `There is no type called ${name}. Write ${type}.`;
}

export const changedText = (owner: string): string =>
  `${owner} is a string, and a string cannot be changed in place. Build a new one, with slice and + for example.`;

export const usedTooSoon = (name: string): string =>
  `${name} is used before it has been made. Move its let or const above the first use.`;

export const notAList = (value: string): string =>
  `${value} is not an array or a string, so there is nothing to go through. To count, write for (let i = 0; i < 10; i++), with your own limit.`;
