import { describe, expect, test } from "vitest";
import { Session } from "../../../src/core/sandbox/session.ts";
import { TRACE_LIMITS } from "../../../src/core/sandbox/trace/protocol.ts";
import type { Step } from "../../../src/core/sandbox/trace/types.ts";
import { written } from "../../../src/core/sandbox/trace/written.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { compiled, expectFaithful, packOf, traced } from "../../support/programs.ts";

/** Each variable of the latest call, as `name=value`. */
const variables = (step?: Step) =>
  step?.frames
    .at(-1)
    ?.scopes.flatMap((scope) => scope.variables.map(([name, value]) => `${name}=${written(value, step)}`))
    .join(" ");

test("steps follow the learner's own lines and names, through calls and blocks", async () => {
  const { steps } = await traced(`type Guess = number;
const guess: Guess = 1;

function twice(guess: Guess): number {
  for (let i = 0; i < 1; i++) {
    const guess = 7;
    console.log(guess);
  }
  return guess * 2;
}
const result = twice(4);`);
  expect(steps.map((step) => `${step.kind} ${step.line}: ${variables(step)}`)).toEqual([
    "line 2: ",
    "line 11: guess=1",
    "call 4: guess=4",
    "line 5: guess=4",
    "test 5: guess=4 i=0",
    "line 6: guess=4 i=0",
    "line 7: guess=4 i=0 guess=7",
    "test 5: guess=4 i=1",
    "line 9: guess=4",
    "return 9: guess=4",
    "end 0: guess=1 result=8",
  ]);
  expect(steps[8]?.decided).toEqual({ line: 5, holds: false });
  expect(steps[9]?.value).toBe("8");
  expect(steps.map((step) => step.shown).join("")).toBe("00000001111");
});

test("a parameter and its caller's variable hold one array, and a copy is another", async () => {
  const { steps } = await traced("function f(a, b) {\n  a[0] = 9;\n}\nconst xs = [1];\nf(xs, [...xs]);");
  const step = steps.find(({ kind }) => kind === "return");
  const [xs, a, b] = step?.frames.flatMap((frame) => frame.scopes[0]?.variables.map(([, id]) => id)) ?? [];
  expect([a === xs, b === xs, step?.line, variables(step)]).toEqual([true, false, 3, "a=[9] b=[1]"]);
});

test("a helper is one step, unless the learner has a function of that name", async () => {
  const { helpers } = await packOf("guess/game");
  const { steps } = await traced("const n = randomInt(4, 4);", { helpers });
  expect(steps.map(({ kind }) => kind)).toEqual(["line", "helper", "end"]);
  expect(steps[1]).toMatchObject({ helper: "randomInt", value: "4" });
  const own = await traced("const randomInt = () => 1;\nrandomInt();", { helpers });
  expect(own.steps.map(({ kind }) => kind)).toEqual(["line", "call", "return", "end"]);
});

test("a prompt waits with the stack in view, and an answer only adds steps", async () => {
  const source = 'function ask(n) {\n  return prompt("?") + n;\n}\nconsole.log(ask(Math.random()));';
  const before = await traced(source);
  const after = await traced(source, { answers: ["a"] });
  expect(before.ending.kind).toBe("waiting");
  expect(before.steps.at(-1)).toMatchObject({ line: 2, depth: 1, shown: 1 });
  expect(after.steps.slice(0, before.steps.length - 1)).toEqual(before.steps.slice(0, -1));
  expect(after.steps[before.steps.length - 1]).toMatchObject({ helper: "prompt", value: '"a"', shown: 2 });
});

test("a crash ends where it happened, and a caught error unwinds the stack", async () => {
  const fails = "function f(xs) {\n  return xs[3].length;\n}\n";
  const { steps, ending } = await traced(`${fails}f([]);`);
  expect(ending).toMatchObject({ problem: { kind: "error", line: 2 } });
  expect([steps.at(-1)?.line, variables(steps.at(-1))]).toEqual([2, "xs=[]"]);
  const caught = await traced(`${fails}try { f([]); } catch {\n  console.log(1);\n}`);
  expect(caught.steps.find(({ line }) => line === 5)?.depth).toBe(0);
});

test("a test's call skips the same top-level statements as the check did", async () => {
  const source = 'const K = 2;\nprompt("x");\nwhile (true) {}\nfunction f(n) {\n  return n * K;\n}';
  const { steps, ending, capped } = await traced(source, { call: { name: "f", args: [3] } });
  expect([ending, capped]).toEqual([{ kind: "finished", returned: "6" }, undefined]);
  expect(steps.map(({ kind }) => kind)).toEqual(["call", "line", "return", "end"]);
  expect(steps[0]?.frames[0]?.scopes[0]?.variables).toEqual([["K", "2"]]);
});

describe("an endless loop", () => {
  test("that repeats is shown for three rounds", async () => {
    const { cycle, steps } = await traced(
      "let n = 5;\nconst top = 9;\nwhile (n < top) {\n  n = n === 0 ? 1 : 0;\n}",
    );
    expect(cycle).toMatchObject({ line: 3, repeat: { first: 1, period: 2 }, unchanged: ["top"] });
    expect(steps.length).toBeLessThan(20);
  });

  test("that does not repeat names what never changes", async () => {
    const { cycle } = await traced("let i = 0;\nlet sum = 0;\nwhile (i < 3) {\n  console.log(sum++);\n}");
    expect(cycle).toMatchObject({ repeat: undefined, unchanged: ["i"], changing: ["sum"] });
  });

  test("claims nothing about the part of an array that it did not see", async () => {
    const { cycle } = await traced("const xs = Array(99).fill(0);\nfor (;;) xs[98]++;");
    expect(cycle).toMatchObject({ repeat: undefined, unchanged: [] });
  });
});

test("long and deep runs are capped, and keep their true ending", async () => {
  const long = await traced("let n = 0;\nwhile (n < 9000) n++;\nconsole.log(n);");
  expect(long).toMatchObject({ capped: "steps", entries: [{ text: "9000" }], ending: { kind: "finished" } });
  expect(long.steps).toHaveLength(TRACE_LIMITS.steps);
  const deep = await traced("function f(n) { return f(n + 1); }\nf(0);");
  expect(deep).toMatchObject({ capped: "depth", ending: { problem: { kind: "depth" } } });
  expect(deep.steps.at(-1)?.frames).toHaveLength(TRACE_LIMITS.frames);
});

test("huge values cost no more for each step than small ones", async () => {
  const { steps, capped } = await traced(`const xs = Array(200000).fill(1);
const fields = { ...xs.slice(0, 20000) };
const set = new Set(xs.slice(0, 20000).keys());
let text = "x".repeat(3000000);
for (let i = 0; i < 200; i++) text += i;`);
  expect(capped).toBeUndefined();
  expect(Math.max(...steps.map((step) => JSON.stringify(step).length))).toBeLessThan(4000);
});

test("tracing leaves nothing behind that changes an ordinary run's fuel", async () => {
  const { sandbox } = await loadTools();
  const { source } = (await packOf("bagels/clues")).solution;
  const program = await compiled(source);
  const fuel = () => new Session(sandbox, program).play({ chance: { seed: 1 } }).fuelUsed;
  const before = fuel();
  await traced(source);
  expect(fuel()).toBe(before);
});

test.each([
  "let n = 0; const o = { get x() { return ++n; }, toString() { n++; }, toJSON() { n++; } }; const a = [o]; Object.defineProperty(a, 1, { get: () => n++ }); console.log(n);",
  "let n = 0; const p = new Proxy({}, { ownKeys() { n++; return []; }, getPrototypeOf() { n++; return null; } }); const o = Object.create(p); console.log(n, Proxy.name);",
  "try { console.log(x); } catch (e) { console.log(e.name); } let x = 1; { let x = 2; console.log(x); }",
  "const fs = []; for (let i = 0; i < 3; i++) fs.push(() => i); console.log(fs.map((f) => f()));",
  "a: for (const x of [1, 2]) { b: for (;;) { if (x) continue a; else break b; } } c: { break c; } do console.log(1); while (0);",
  "switch (2) { case 1: let a = 1; case 2: case 3: console.log(2); default: { const b = 3; console.log(b); } }",
  "class A { #p = 1; static n = 0; static { let k = 2; A.n = k; } get p() { return this.#p; } } class B extends A { f = () => this.p; constructor() { const z = 1; super(); } } console.log(new B().f(), A.n, new B());",
  "function* g() { const x = yield 1; yield; yield* [x]; } console.log([...g()]); (async () => console.log(await 1))(); async function h() { await 0; return 2; } h().then(console.log);",
  "const f = () => ({ a: 1 }), g = (x = f(), ...r) => (x, r), h = () => () => {}; console.log(f, g(), h()(), function () {});",
  "function f() { try { return 1; } finally { console.log(0); } } function e() {} function r() { if (e()) return; else return; } console.log(f(), r());",
  "function f(a) { var a; function g() { return 1; } function g() { return 2; } return arguments.length + g(); } console.log(f(1)); for (var k in { a: 1 }); console.log(k);",
  "export const { a, b: [c] = [2] } = { a: 1 } as any; export default function main() {} enum E { X } console.log(a, c, E.X, prompt?.name);",
  "const a: any[] = [, -0, 1n, Symbol(), new Map([[{}, 1]]), new Uint8Array(2), new Date(0), /x/, Object.create(null), Object.create(Map.prototype)]; a.push(a); console.log(a.length, Date.now());",
])("awkward syntax runs the same when traced: %s", async (source) => {
  expect(await expectFaithful(source)).toEqual({ capped: undefined, ending: { kind: "finished" } });
});
