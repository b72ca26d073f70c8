import { describe, expect, it } from "vitest";
import { loadTools } from "../../src/node/tools.ts";
import { LIMITS } from "../../src/sandbox/limits.ts";
import { play } from "../support/programs.ts";

describe("a runaway is stopped and told its line", () => {
  it.each([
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
  ])("%s", async (_name, source, kind, line) => {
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

it("allows recursion 400 calls deep", async () => {
  expect(
    (await play("const sum = (n) => (n ? n + sum(n - 1) : 0);\nconsole.log(sum(400));")).printed,
  ).toEqual(["80200"]);
});

describe("a file that cannot be compiled", () => {
  it.each([
    ["too long", "//".padEnd(LIMITS.sourceCharacters + 1), { kind: "size" }],
    ["nested too deep", `\n${"[".repeat(5000)}`, { kind: "size", line: 2 }],
    ["chained too deep for the compiler's stack", `${"if (a) ".repeat(14_000)}a`, { kind: "size" }],
    ["a syntax error after other scripts", '\nconst é = "日本" +;', { kind: "syntax", line: 2, column: 17 }],
    ["an import", '\nimport fs from "node:fs";\nfs.rm;', { kind: "syntax", line: 2 }],
    ["a dynamic import", '\nimport("node:fs");', { kind: "syntax", line: 2 }],
    ["a return outside a function", "\n\nreturn;", { kind: "syntax", line: 3 }],
  ])("%s is refused, and the next file compiles", async (_name, source, problem) => {
    const { compile } = await loadTools();
    const [refused, next] = await Promise.all([compile(source), compile("console.log(1);")]);
    expect(refused).toMatchObject({ ok: false, problem });
    expect(next.ok).toBe(true);
  });
});
