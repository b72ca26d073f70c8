/** Writes a `Meter` into TypeScript's own script, as `scripts/engine/` does into QuickJS. Node and the site both load it so. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const TYPESCRIPT_FILE: string = createRequire(import.meta.url).resolve("typescript");

/**
 * Where the parts start and end in which a file can cause much more work than its length: walking a tree, parsing,
 * checking and formatting. They keep nothing from one program to the next, so no count depends on an earlier file.
 */
const METERED = [
  ["var forEachChildTable", "function createSourceFile("],
  ["var Parser;", "var IncrementalParser;"],
  ["// src/compiler/checker.ts", "// src/compiler/visitorPublic.ts"],
  ["// src/services/formatting/formatting.ts", "// src/services/_namespaces/ts.preparePasteEdits.ts"],
] as const;

/** The script is printed by esbuild, which puts the head of each function and loop on a line of its own. */
const HEAD = /\n *(?:function \w+|for |while )\(.*\) \{(?=\n)/g;
const STEP = "--$m.steps<0&&$m.stop();";

/** What these functions cost in steps. One call can double a text, or go over it many times. */
const CHARGES = {
  "function cloneNode(node) {": "100",
  "function getStringLiteralType(value) {": "value.length",
  "function getEnumLiteralType(value, enumId, symbol) {": "(value.length||0)",
  "function addSpans(texts2, types2) {": "texts2.reduce((n,t)=>n+t.length,0)",
  "function levenshteinWithMax(s1, s2, max) {": "s1.length*Math.min(s2.length,2*max+1)",
  "function parsePseudoBigInt(stringValue) {": "stringValue.length**2",
  "function getTemplateStringForType(type) {": "(type.value?.length||0)",
};

/** These recurse without a bracket. Uncounted, they would overflow the stack at another depth in each host. */
const RECURSIVE = [
  "parseType()",
  "parseTypeOperatorOrHigher()",
  "checkExpression(node, checkMode, forceTuple)",
  "getTypeFromTypeNode(node)",
  "getTypeOfSymbol(symbol)",
  "getBaseTypes(type)",
];

function indexIn(script: string, text: string, from = 0): number {
  const at = script.indexOf(text, from);
  if (at < 0) throw new Error(`TypeScript has changed, and its meter cannot find "${text}".`);
  return at;
}

/** What to write after the first appearance of a text. */
function additions(): [text: string, addition: string][] {
  return [
    ...Object.entries(CHARGES).map(([head, steps]): [string, string] => [
      head,
      `($m.steps-=Math.ceil(${steps}))<0&&$m.stop();`,
    ]),
    ...RECURSIVE.map((call): [string, string] => [
      `function ${call} {`,
      `--$m.depth<0&&$m.stop();const r=$${call};$m.depth++;return r}function $${call}{`,
    ]),
  ];
}

/** The script, which exports its meter as `meter`. Until someone sets that, it never stops anything. */
export function meteredTypeScript(): string {
  const script = readFileSync(TYPESCRIPT_FILE, "utf8");
  const pieces = ["const $m={steps:0,depth:0,stop(){}};"];
  let copiedTo = 0;
  function insert(at: number, text: string): void {
    pieces.push(script.slice(copiedTo, at), text);
    copiedTo = at;
  }
  const insertions: [at: number, text: string][] = [];
  for (const [first, next] of METERED) {
    const start = indexIn(script, first);
    const end = indexIn(script, next, start);
    for (const { 0: head, index } of script.slice(start, end).matchAll(HEAD))
      insertions.push([start + index + head.length, STEP]);
  }
  for (const [text, addition] of additions())
    insertions.push([indexIn(script, text) + text.length, addition]);
  for (const [at, text] of insertions.sort(([a], [b]) => a - b)) insert(at, text);
  insert(script.length, "\nmodule.exports.meter=$m;");
  return pieces.join("");
}
