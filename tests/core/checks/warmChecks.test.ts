import fc from "fast-check";
import { expect, test } from "vitest";
import { remembering } from "../../../src/core/checks/reference.ts";
import { readText, writeText } from "../../../src/core/sandbox/utf8.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { loadTools } from "../../../src/node/tools.ts";

test("a solution is asked once for each call, and calls that only look alike are kept apart", () => {
  const asked = [];
  const reference = remembering(
    { knowsAnyCall: true, expected: (args) => ({ value: asked.push(args), args }) },
    new Map(),
  );
  const calls = [[{ a: 1, b: 2 }], [{ b: 2, a: 1 }], [1], ["1"], [null], [undefined], [Number.NaN]];
  const values = () => calls.map((args) => reference.expected(args).value);
  expect(values()).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(values()).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test("what was remembered changes no report, and goes when the solution does", async () => {
  const { check, compile } = await loadTools();
  const pack = (await loadPacks()).get("guess/hint");
  const source = pack.solution.source.replace("Too low", "Higher");
  const first = await check(pack, source);
  expect(first.verdict).toBe("fail");
  expect(await check(pack, source)).toEqual(first);
  const changed = { ...pack, solution: { kind: "open", source, program: (await compile(source)).program } };
  expect((await check(changed, source)).verdict).toBe("pass");
});

test("text of any script and length crosses as UTF-8", () => {
  const piece = fc.constantFrom("a", "\u007f", "\u0080", "é", "日", "😀", "x".repeat(59));
  const crosses = fc.property(fc.array(piece), (pieces) => {
    const text = pieces.join("");
    const bytes = new Uint8Array(text.length * 3 + 3).fill(1);
    const written = writeText(text, bytes, 2, text.length * 3);
    bytes[2 + written] = 0;
    expect(bytes.slice(2, 2 + written)).toEqual(new TextEncoder().encode(text));
    expect(readText(bytes, 2)).toBe(text);
  });
  fc.assert(crosses, { seed: 1, numRuns: 500 });
});
