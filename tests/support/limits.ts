/** Programs at the sandbox's limits, for Node and for each browser. */
import { LIMITS } from "../../src/core/sandbox/limits.ts";

/** A line for each number from 1. */
export const steps = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");

/** Code that compiles and does nothing, but whose types would take hours, or all of the memory or stack. */
export const BLOW_UPS = {
  "an object that doubles": `function grow() {\nconst pair0 = [{}];\n${steps(45, (n) => `const pair${n} = { one: pair${n - 1}, two: pair${n - 1} };`)}\nconst text: string = pair45;\n}`,
  "a text that doubles": `type A0 = "ab";\n${steps(40, (n) => `type A${n} = \`\${A${n - 1}}\${A${n - 1}}\`;`)}`,
  "many huge unions": `type D = 0|1|2|3|4|5|6|7|8|9;\n${steps(200, (n) => `type U${n} = \`${n}\${D}\${D}\${D}\${D}\`;`)}`,
  "a type that branches": `type G<N extends unknown[]> = N["length"] extends 40 ? 0 : [G<[...N, 0]>, G<[...N, 1]>][number];\nlet one: G<[]> = 1;`,
  "a long chain of inferences": `${steps(400, (n) => `function f${n}() { return f${n + 1}(); }`)}\nfunction f401() {}`,
  "brackets that are parsed again and again": `function never(a, async) { ${"async(a = ".repeat(60)}1${")".repeat(60)}; }`,
  "a huge misspelt name": `function never(${"a".repeat(40_000)}: 1) { ${"a".repeat(39_999)}b; }`,
};

/** A name, a program, and the kind and line of its problem. */
export const RUNAWAYS = [
  ["an empty loop", "let a = 1;\nwhile (true) {}", "endless", 2],
  ["the outer of two loops", "while (true) {\n  for (let i = 0; i < 50; i++) {}\n}", "endless", 1],
  ["the inner of two loops", "for (let n = 0; n < 3; n++) {\n  while (n < 9) {}\n}", "endless", 2],
  ["a loop after a long one", "for (let i = 0; i < 1e6; i++) {}\ndo {} while (true);", "endless", 2],
  ["a loop round a call", "function f() {\n  return 1;\n}\nwhile (f()) {}", "endless", 4],
  ["a loop in try", "try {\n  for (;;) {}\n} catch {}", "endless", 2],
  ["work inside a built-in", 'const c = [];\nwhile (true) { c.push("Pico"); c.sort(); }', "endless", 2],
  ["a backtracking pattern", `\n/(a+)+b/.test("${"a".repeat(60)}");`, "endless", 2],
  [
    "branching recursion",
    "function f(n) {\n  return n < 2 ? n : f(n - 1) + f(n - 2);\n}\nf(90);",
    "endless",
    2,
  ],
  ["endless recursion", "function f() {\n  f();\n}\nf();", "depth", 2],
  ["endless printing", '\nwhile (true) console.log("x");', "output", 2],
  ["a growing array", "const a = [];\nwhile (true) a.push(new ArrayBuffer(1e6));", "memory", 2],
  ["one huge allocation in try", "try {\n  new ArrayBuffer(1e9);\n} catch {}", "memory", 2],
];

/** A name, a file that cannot be compiled, and its problem. */
export const REFUSED = [
  ["too long", "//".padEnd(LIMITS.sourceCharacters + 1), { kind: "size" }],
  ["nested too deep", `\n${"[".repeat(5000)}`, { kind: "size", line: 2 }],
  ["chained too deep for the compiler's stack", `${"if (a) ".repeat(14_000)}a`, { kind: "size" }],
  ["a chain of guessed return types", `\n${"a ? (b) : c => ".repeat(40)}1`, { kind: "size", line: 2 }],
  ["that chain through blocks", `${"a ? (b) : c<d, e> => {".repeat(40)}${"}".repeat(40)}`, { kind: "size" }],
  ["that chain after a template", `\`'\`; ${"a ? async (b) : c => ".repeat(40)}1`, { kind: "size" }],
  ["a chain of guessed type arguments", `[${"a < a, ".repeat(5000)}]`, { kind: "size" }],
  [
    "an enum that doubles",
    `enum E { a0 = "ab", ${steps(22, (n) => `a${n} = a${n - 1} + a${n - 1},`)} }`,
    { kind: "size" },
  ],
  ["thousands of errors on one line", "1 = 1; ".repeat(9000), { kind: "size", line: 1 }],
  ["thousands of errors about one name", "let a;\n".repeat(13_000), { kind: "size" }],
  ["thousands of changes to a constant", `const a = 1;\n${"a++;\n".repeat(19_000)}`, { kind: "size" }],
  ["a syntax error after other scripts", '\nconst é = "日本" +;', { kind: "syntax", line: 2, column: 16 }],
  ["an import", '\nimport fs from "node:fs";\nfs.rm;', { kind: "syntax", line: 2 }],
  ["a dynamic import", '\nimport("node:fs");', { kind: "syntax", line: 2 }],
  ["a return outside a function", "\n\nreturn;", { kind: "syntax", line: 3 }],
];

/** Bodies of an `f` that never stops calling itself, each by another road through the engine. */
export const RECURSIONS = {
  "a plain call": "f();",
  "a map callback": "[1].map(f);",
  "a sort callback": "[2, 1].sort(f);",
  "a replace callback": '"a".replace(/a/, f);',
  "a getter": "({ get x() { return f(); } }).x;",
  "toString in a template": "String({ toString: f });",
  "a constructor": "new (class { constructor() { f(); } })();",
  "a generator": "[...(function* () { yield f(); })()];",
  "bind and apply": "f.bind(null).apply(null, []);",
  "a proxy": "new Proxy({}, { get: f }).x;",
  toJSON: "JSON.stringify({ toJSON: f });",
  "a reviver": 'JSON.parse("1", f);',
};

/** It prints how many cells it opened, and how many levels deep it went. Each level is two calls. */
export const FLOOD_FILL = `const opened = Array.from({ length: 16 }, () => Array(16).fill(false));
let deepest = 0;
function openAround(row: number, column: number, level: number): void {
  for (const [down, across] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
    const [nextRow, nextColumn] = [row + down, column + across];
    if (opened[nextRow]?.[nextColumn] === false) open(nextRow, nextColumn, level + 1);
  }
}
function open(row: number, column: number, level: number): void {
  opened[row][column] = true;
  deepest = Math.max(deepest, level);
  openAround(row, column, level);
}
open(0, 0, 1);
console.log(opened.flat().filter(Boolean).length, deepest);`;

const nested = (n) => `let a = [];\nfor (let i = 0; i < ${n}; i++) a = [a];\n`;
const repeated = (open, close, n) => `"${open}".repeat(${n}) + "1" + "${close}".repeat(${n})`;

/** Programs whose data is nested `n` deep. */
export const DEEP_DATA = {
  "JSON.parse": (n) => `JSON.parse(${repeated("[", "]", n)});`,
  "JSON.parse with a reviver": (n) => `JSON.parse(${repeated("[", "]", n)}, (key, value) => value);`,
  "JSON.stringify": (n) => `${nested(n)}JSON.stringify(a);`,
  flat: (n) => `${nested(n)}a.flat(Infinity);`,
  join: (n) => `${nested(n)}a.join();`,
  "console.log": (n) => `${nested(n)}console.log(a);`,
  "dropping an array": (n) => `${nested(n)}a = [];`,
  "a pattern's groups": (n) => `new RegExp(${repeated("(?:", ")", n)}).test("1");`,
  "a pattern's backtracking": (n) => `/^(?:a|b)*c/.test("ab".repeat(${n}));`,
  eval: (n) => `eval(${repeated("(", ")", n)});`,
  "bound functions": (n) => `let f = () => 1;\nfor (let i = 0; i < ${n}; i++) f = f.bind(null);\nf();`,
};

/** Programs with a chain of `n` links, and how many levels of syntax each link adds. */
export const CHAINS = [
  ["else if", 1, (n) => `let a = 1;\n${"if (!a) a++;\nelse ".repeat(n)}a--;`],
  ["sums", 1, (n) => `let a = 1;\na = ${"a + ".repeat(n)}a;`],
  ["negations", 1, (n) => `let a = 1;\nlet b = ${"!".repeat(n)}a;`],
  ["conditionals", 1, (n) => `let a = 1;\na = ${"!a ? 1 : ".repeat(n)}2;`],
  ["methods", 2, (n) => `let a = " "${".trim()".repeat(n)};`],
  ["arrows", LIMITS.syntaxDepth / LIMITS.nesting, (n) => `let a = ${"x => ".repeat(n)}1;`],
].map(([name, levels, program]) => ({
  name,
  allowed: program((LIMITS.syntaxDepth - 10) / levels),
  // Just past the limit, and then where each host's own stack would give out.
  refused: [LIMITS.syntaxDepth / levels, 500, 1000, 4000].map(program),
}));

const brackets = LIMITS.nesting - 1;
export const DEEPEST_BRACKETS = {
  arrays: `let a = ${"[".repeat(brackets)}${"]".repeat(brackets)};`,
  blocks: `let a = 1;\n${"if (a) {".repeat(brackets)}a++;${"}".repeat(brackets)}`,
  callbacks: `${"[1].map(() => ".repeat(brackets)}1${")".repeat(brackets)};`,
};
