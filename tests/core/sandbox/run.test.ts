import { format } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compiled, play } from "../../support/programs.ts";

describe("a run", () => {
  const greeter =
    'console.log("Hi");\nlet name = prompt("Name?");\nconsole.log(name, Math.random(), Date.now());';

  it("waits at a prompt, and goes on when run again with one more answer", async () => {
    const first = await play(greeter);
    expect(first.ending.kind).toBe("waiting");
    expect(first.entries).toEqual([
      { kind: "print", text: "Hi" },
      { kind: "prompt", text: "Name?" },
    ]);
    const second = await play(greeter, { answers: ["Zoë\0😀"] });
    expect(second.ending.kind).toBe("finished");
    expect(second.printed[1]).toMatch(/^Zoë\0😀 0\.\d+ \d+$/);
  });

  it("is a function of its seed and answers, whatever ran before", async () => {
    const before = await play(greeter, { answers: ["a"] });
    await play("Math.random = () => 0; globalThis.prompt = 1; Array.prototype.map = null; while (true) {}");
    expect(await play(greeter, { answers: ["a"] })).toEqual(before);
    expect((await play(greeter, { answers: ["a"], chance: { seed: 2 } })).printed).not.toEqual(
      before.printed,
    );
  });

  it("keeps the sequence of a seed, which grades depend on", async () => {
    expect((await play("console.log(Math.random())")).printed).toEqual(["0.49871036780489686"]);
  });

  it("cannot catch or outlast a wait for input", async () => {
    const { ending, printed } = await play(
      'try { prompt(); } catch { console.log("a"); } finally { console.log("b"); }',
    );
    expect([ending.kind, printed]).toEqual(["waiting", []]);
  });

  it("has no way to the host", async () => {
    const names =
      "fetch XMLHttpRequest WebSocket localStorage indexedDB process require std os self postMessage WebAssembly";
    const source = `const realm = Function("return this")();
      console.log("${names}".split(" ").filter((name) => name in realm), new Date(0).getTimezoneOffset() + 0);`;
    expect((await play(source)).printed).toEqual(["[] 0"]);
  });

  it("gives each helper its own scope, and lets the program shadow one", async () => {
    const helpers = [
      {
        name: "limit",
        program: await compiled("const MAX = 5; function limit() { return MAX; } console.log(prompt());"),
      },
      { name: "twice", program: await compiled("function twice() { return 2 * limit(); }") },
    ];
    const source = "const MAX = 1; function limit() { return MAX; } console.log(limit(), twice());";
    expect((await play(source, { helpers })).entries).toEqual([{ kind: "print", text: "1 10" }]);
  });
});

describe("errors", () => {
  it("name the TypeScript line, past types and comments that compile to nothing", async () => {
    const source =
      "type A = {\n  a: number;\n};\n// note\nfunction f(list: A[]) {\n  return (\n    list[0].a\n  );\n}\nf([]);";
    expect((await play(source)).problem).toMatchObject({ kind: "error", line: 7 });
  });

  it("use the learner's name for a variable that shadows another", async () => {
    const { problem } = await play(
      "const guess = 1;\nfunction f() {\n  console.log(guess);\n  let guess = 2;\n}\nf();",
    );
    expect(problem?.line).toBe(3);
    expect(problem?.message).toMatch(/\bguess\b/);
  });

  it("point at the learner's call when a helper throws", async () => {
    const helpers = [
      { name: "first", program: await compiled("\n\n\nfunction first(list) { return list.at(0); }") },
    ];
    expect((await play("\nfirst(undefined);", { helpers })).problem).toMatchObject({
      kind: "error",
      line: 2,
    });
  });

  it("are not lost in async code", async () => {
    expect((await play("async function f() {\n  await 1;\n  null.x;\n}\nf();")).problem).toMatchObject({
      line: 3,
    });
  });
});

describe("calling a function", () => {
  const double = "function double(n: number) { return 2 * n; }";
  it.each([
    ["export", `export ${double}`],
    ["export default", `export default ${double}`],
    ["an export list", `${double}\nexport { double };`],
    ["an arrow", "const double = (n: number) => 2 * n;"],
    ["a constant that it needs", "const TWO = 2;\nconst double = (n: number) => TWO * n;"],
    [
      "a table filled by a loop",
      "const all = [];\nfor (let n = 0; n < 9; n++) all.push(2 * n);\nconst double = (n) => all[n];",
    ],
    [
      "a prompt first",
      `const n = Number(prompt());\nconst [a] = prompt().split("");\nconsole.log(double(n));\n${double}`,
    ],
    ["a crash first", "null.x;\nconst TWO = 2;\nconst double = (n) => TWO * n;"],
    ["an endless main", `function main() { while (true) console.log(double(1)); }\nmain();\n${double}`],
    ["a labelled endless loop", `outer: for (;;) { for (;;) continue outer; }\n${double}`],
  ])("works in a file with %s", async (_shape, source) => {
    const { ending, entries } = await play(source, { call: { name: "double", args: [4] } });
    expect([ending, entries]).toEqual([{ kind: "finished", returned: "8" }, []]);
  });

  it("passes NaN and Infinity in", async () => {
    const call = { name: "f", args: [Number.NaN, [Number.POSITIVE_INFINITY]] };
    expect((await play("const f = (...all) => all;", { call })).ending).toMatchObject({
      returned: "[NaN, [Infinity]]",
    });
  });

  it("keeps undefined and NaN in the result", async () => {
    const { ending } = await play("const f = () => [undefined, NaN, { a: -Infinity }, f];", {
      call: { name: "f", args: [] },
    });
    expect(ending).toEqual({
      kind: "finished",
      returned: "[undefined, NaN, { a: -Infinity }, [Function: f]]",
    });
  });
});

it.each([
  '["b", "A", "é", "a", "E", "e", "f"].sort((a, b) => a.localeCompare(b)).join()',
  '"a".localeCompare("A", "en", { sensitivity: "base" }) + " " + "é".localeCompare("E", "en", { sensitivity: "accent" })',
  '["10", "9", "x2"].sort(new Intl.Collator("en", { numeric: true }).compare).join()',
  '[["a"], ["a", "b"], ["a", "b", "c"]].map((list) => new Intl.ListFormat("en").format(list)).join("|")',
  '[1, 2, 3, 4, 11, 21].map((n) => new Intl.PluralRules("en", { type: "ordinal" }).select(n)).join()',
  '(1234567.125).toLocaleString("en") + new Intl.NumberFormat("en", { minimumFractionDigits: 2 }).format(5)',
])("gives what Node gives for %s", async (expression) => {
  const { printed } = await play(`#!/usr/bin/env -S deno run\nconsole.log(${expression});`);
  expect(printed).toEqual([new Function(`return ${expression}`)()]);
});

describe("console.log", () => {
  it("prints what Node prints", async () => {
    const leaf = fc.oneof(
      fc.integer({ min: -999, max: 999 }),
      fc.boolean(),
      fc.stringMatching(/^[a-z' ]{0,8}$/),
    );
    const list = fc.oneof(
      ...[fc.nat(200), fc.boolean(), leaf].map((item) => fc.array(item, { maxLength: 40, size: "max" })),
    );
    const record = fc.dictionary(
      fc.stringMatching(/^[a-z]{1,6}$/),
      fc.oneof(leaf, fc.array(leaf, { maxLength: 4 })),
      { noNullPrototype: true },
    );
    const values = fc.sample(
      fc.oneof(list, record, fc.array(fc.array(leaf, { maxLength: 3 }), { maxLength: 9 })),
      { seed: 1, numRuns: 300 },
    );
    const { printed } = await play(`for (const value of ${JSON.stringify(values)}) console.log(value);`);
    expect(printed).toEqual(values.map((value) => format(value)));
  });

  it.each([
    "undefined, NaN, -0, null, 1n",
    '"%s has %d left, 100%", "Ann", 3, "more"',
    "new Array(3), new Set([1]), new Map([[1, 'a']]), function f() {}",
    "Array.from({ length: 120 }, (_, i) => i)",
    "[[[[1]]]], {}, []",
    "",
  ])("prints (%s) as Node does", async (args) => {
    expect((await play(`console.log(${args})`)).printed).toEqual([
      new Function("format", `return format(${args})`)(format),
    ]);
  });
});
