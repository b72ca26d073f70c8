import { describe, expect, it } from "vitest";
import { LIMITS, mayBeSlow } from "../../../src/core/sandbox/limits.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { CHAINS, DEEP_DATA, FLOOD_FILL, REFUSED, RUNAWAYS, steps } from "../../support/limits.ts";
import { play } from "../../support/programs.ts";

describe("a runaway is stopped and told its line", () => {
  it.each(RUNAWAYS)("%s", async (_name, source, kind, line) => {
    expect((await play(source)).problem).toMatchObject({ kind, line });
  });

  it("endless questions", async () => {
    const answers = Array(LIMITS.turns + 1).fill("");
    expect((await play("while (true) prompt();", { answers })).problem).toMatchObject({
      kind: "turns",
      line: 1,
    });
  });
});

it("gives new fuel at each prompt", async () => {
  const source = "for (let turn = 0; turn < 4; turn++) {\n  for (let i = 0; i < 8e5; i++) {}\n  prompt();\n}";
  expect((await play(source, { answers: ["", "", "", ""] })).ending.kind).toBe("finished");
  expect((await play(source.replace("prompt();", ""))).problem?.kind).toBe("endless");
});

it.each([0, 40])("calls go as deep as the message says, with %i variables in each", async (count) => {
  const sumTo = (last) =>
    play(
      `function sum(n) {\n  ${steps(count, (n) => `let v${n} = n;`).replaceAll("\n", " ")}\n  return n ? n + sum(n - 1) : 0;\n}\nsum(${last});`,
    );
  expect((await sumTo(LIMITS.callDepth - 10)).ending.kind).toBe("finished");
  expect((await sumTo(LIMITS.callDepth + 20)).problem).toMatchObject({
    kind: "depth",
    line: 3,
    message: expect.stringContaining(
      `The calls of sum went too deep. The limit is about ${LIMITS.callDepth} calls`,
    ),
  });
});

it("fills a 16 by 16 board through a helper, which is 512 calls deep", async () => {
  expect((await play(FLOOD_FILL)).printed).toEqual(["256 256"]);
});

it("goes on past the limit on work when it is asked to", async () => {
  const source = "let sum = 0;\nfor (let i = 0; i < 3e6; i++) sum += i;\nconsole.log(sum);";
  const { problem } = await play(source);
  expect(problem).toMatchObject({ kind: "endless", line: 2, message: expect.stringContaining("limit") });
  expect(mayBeSlow(problem)).toBe(true);
  expect((await play(source, { keepsGoing: true })).printed).toEqual(["4499998500000"]);
});

it("does not blame a game's loop for slow work in one of its turns", async () => {
  const source = `function ways(n) {
    return n < 2 ? 1 : ways(n - 1) + ways(n - 2);
  }
  while (true) console.log(ways(Number(prompt())));`;
  const { problem } = await play(source, { answers: [...Array(30).fill("3"), "60"] });
  expect(problem).toMatchObject({
    line: 2,
    message: expect.stringContaining("ways was still calling itself"),
  });
  expect(mayBeSlow(problem)).toBe(true);
});

it.each(["JSON.parse", "JSON.stringify", "flat", "a pattern's groups"])(
  "%s goes 400 deep, and is stopped long before a host's own stack would be",
  async (name) => {
    expect((await play(DEEP_DATA[name](400))).ending.kind).toBe("finished");
    expect((await play(DEEP_DATA[name](1000))).problem?.kind).toBe("depth");
  },
);

it.each(CHAINS)(
  "a chain of $name runs up to the limit, and is refused past it",
  async ({ allowed, refused }) => {
    const { compile } = await loadTools();
    expect((await play(allowed)).ending.kind).toBe("finished");
    expect(await compile(refused[0])).toMatchObject({ ok: false, problem: { kind: "size" } });
  },
);

it.each([
  [
    "conditions and arrows, with no semicolons",
    steps(
      300,
      (n) => `const a${n} = ${n} < 5 ? (1) : 2\nconst f${n} = (x: number): number => x < 2 ? (x) : 3`,
    ),
  ],
  [
    "a table of conditions and arrows",
    `const all = {${steps(300, (n) => `a${n}: ${n} ? (1) : 2, f${n}: () => 1,`)}};`,
  ],
  ["a word list on one line", `const WORDS = [${'"word", '.repeat(12_000)}];`],
  ["a thousand records", `const ALL = [${steps(1000, (n) => `{ word: "a", score: ${n}, found: false },`)}];`],
  ["a variable that is changed a thousand times", `let total = 0;\n${steps(1000, (n) => `total += ${n};`)}`],
  ["a long enum", `enum Code {${steps(200, (n) => `Name${n} = "name ${n}",`)} Both = Name1 + Name2 }`],
  ["a drawing made of brackets", `const WAVES = \`${"(((\n".repeat(200)}\`;`],
])("the compiler's limits leave room for %s", async (_name, source) => {
  expect((await play(source)).ending.kind).toBe("finished");
});

describe("a file that cannot be compiled", () => {
  it.each(REFUSED)("%s is refused, and the next file compiles", async (_name, source, problem) => {
    const { compile } = await loadTools();
    const [refused, next] = await Promise.all([compile(source), compile("console.log(1);")]);
    expect(refused).toMatchObject({ ok: false, problem });
    expect(next.ok).toBe(true);
  });
});
