import { expect, test, vi } from "vitest";
import { memoize } from "../../../src/core/base/memoize.ts";

test("inputs with one key share an output", () => {
  const listOf = memoize((word: string) => [word], { keyOf: (word) => word.toLowerCase() });
  expect(listOf("Pico")).toBe(listOf("pico"));
  expect(listOf("Fermi")).toEqual(["Fermi"]);
});

test("beyond its size, the least recently used output goes", () => {
  const make = vi.fn((word: string) => [word]);
  const listOf = memoize(make, { most: 2 });
  for (const word of "abacab") listOf(word);
  expect(make.mock.calls.map(([word]) => word).join("")).toBe("abcb");
});

test("an output that forgot itself is made again", async () => {
  const later = memoize(async (_: string, forget) => Promise.resolve().then(forget));
  const first = later("a");
  expect(later("a")).toBe(first);
  await first;
  expect(later("a")).not.toBe(first);
});
