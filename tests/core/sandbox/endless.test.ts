import { expect, test } from "vitest";
import { compiled, play } from "../../support/programs.ts";

test.each([
  ["let left = 3;\nwhile (left > 0) console.log(left);", "changes left,"],
  ['const word = "ab";\nfor (let at = 0; at < word.length; ) word.trim();', "changes at or word,"],
  ["let n = 1, tries = 0;\ndo { tries++; } while (n !== 2);", "changes n,"],
  ["let n = 1;\nwhile (n !== 2) { let n = 2; }", "another variable with the same name"],
  ["let n = 1;\nwhile (n < 2) show();\nfunction show() { console.log(n); }", "changes n,"],
  ["\nfor (let n = 0; n < 5; n--) {}", "n only goes down"],
  ["\nfor (let n = 5; n >= 0; n += 2) {}", "n only goes up"],
  ["\nwhile (true) {\n  for (let i = 0; i < 900; i++) if (i > 800) break;\n}", "always true"],
  [
    "const n = 1;\nwhile (true) { if (n === 2) break; else if (n > 5) continue; }",
    "changes n, so it never reaches",
  ],
  ["let done = false, n = 1;\nwhile (!done) if (n === 2) done = true;", "changes n, so every pass"],
  ["const all = [];\nwhile (true) all.push(1);", "always true"],
])("%j is known never to end", async (source, words) => {
  expect((await play(source)).problem).toMatchObject({
    line: 2,
    neverEnds: true,
    message: expect.stringMatching(new RegExp(`^This loop never ends\\. .*${words}`)),
  });
});

test.each([
  "let n = 0; while (n < 3) n++;",
  "let n = 0; while (n++ < 3) {}",
  "let n = 0; while (n < 3) [n] = [n + 1];",
  "let n = 0; while (n < 3) for (n of [3]) {}",
  "var n = 0; while (n < 3) { var n = 3; }",
  "let n = 0; while (n < 3) { n--; n += 2; }",
  "let n = 0; while (n < 3) n -= -1;",
  "let n = 0, most = 3; while (n < most) { n--; most -= 2; }",
  "let n = 0; function up() { n++; } function go() { up(); } while (n < 3) go();",
  "let n = 0; function up() { n++; } const go = up; while (n < 3) go();",
  "let n = 0; function repeat(go) { while (n < 3) go(); } repeat(() => n++);",
  "let n = 0; const up = () => n++; while (n < 3) [1].forEach(up);",
  "let n = 0; const counter = { add() { n++; } }; while (n < 3) counter.add();",
  "let n = 0; const game = { get over() { return n++ > 3; } }; while (!game.over) {}",
  "let n = 0; function has() { return n++ < 3; } while (has()) {}",
  "const all = [1], same = all; while (all.length > 0) same.pop();",
  "const all = [1]; while (all[0] < 3) all[0]++;",
  'const seen = {}; while (!("a" in seen)) seen.a = 1;',
  "const all = []; while (!all.includes(1)) all.push(1);",
  "while (Math.random() < 0.9) {}",
  "while (true) if (Math.random() < 0.1) break;",
  "outer: while (true) for (;;) break outer;",
  "let n = 0; while (true) { const last = ++n; if (last > 3) break; }",
  "let n = 0; while (true) { if (++n < 3) continue; break; }",
  "let n = 0; while (true) { switch (++n) { case 1: continue; } break; }",
  "let n = 0; outer: for (const once of [1]) while (true) if (++n > 3) continue outer;",
  "function f(n) { while (true) if (n++ > 3) return; } f(0);",
  "function f(n) { while (true) if (n > 0) return f(n - 1); else return; } f(3);",
  "let done = false, n = 0; while (!done) if (n++ > 2) done = true;",
  "let done = false, a = 1, n = 0; while (!done) { if (n++ < 3) continue; if (a) done = true; }",
  "let state = 0, a = 1; while (state < 3) { if (a) { if (state === 2) state = 3; if (state === 0) state = 2; } }",
  "let done = false, a = 0, n = 0; function go() { if (n++ > 2) done = true; } while (!done) { go(); if (a) done = true; }",
  "function stop() { throw 1; } try { while (true) stop(); } catch {}",
  "function* all() { while (true) yield 1; } all().next();",
])("%j ends, and is not taken for endless", async (source) => {
  expect((await play(source)).ending.kind).toBe("finished");
  expect((await compiled(source)).endlessLoops).toBeUndefined();
});

test.each([
  ["let n = 1;\nwhile (n !== 10) n += 2;", "how much work"],
  ["\nfor (let n = 0; n < 6000; n++) console.log(n);", "5,000 lines"],
  ["const all = [];\nfor (let n = 0; n < 99; n++) all.push(new ArrayBuffer(1e6));", "64 MB"],
  ["\nfor (let n = 0; n < 2000; n++) prompt();", "1,000 questions"],
])("%j is told its limit, and its line", async (source, limit) => {
  const { problem } = await play(source, { answers: Array(2000).fill("") });
  expect(problem).toMatchObject({ line: 2, message: expect.stringContaining(limit) });
  expect(problem.message).not.toContain("never");
});
