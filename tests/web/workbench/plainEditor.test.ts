import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize } from "../../../src/core/base/tokenize.ts";
import { colouredLines } from "../../../src/web/workbench/editor/coloured.tsx";
import { breakLine, closeBlock, shiftLines } from "../../../src/web/workbench/editor/indentation.ts";

/** Makes an edit at the `|`, and shows with a `|` where the cursor ends up. */
function edited(marked, makeEdit) {
  const source = marked.replace("|", "");
  const { start, end, text, select } = makeEdit(source, marked.indexOf("|"), marked.indexOf("|"));
  const result = source.slice(0, start) + text + source.slice(end);
  const cursor = select?.[0] ?? start + text.length;
  return `${result.slice(0, cursor)}|${result.slice(cursor)}`;
}

test.each([
  ["|", "\n|"],
  ["  a();|", "  a();\n  |"],
  ["  if (a) {|", "  if (a) {\n    |"],
  ["if (a) {|}", "if (a) {\n  |\n}"],
])("Enter in %j", (before, after) => {
  expect(edited(before, breakLine)).toBe(after);
});

test("a closing brace lines up with its block, unless it follows other text", () => {
  expect(edited("  if (a) {\n    if (b) {}\n    |", closeBlock)).toBe("  if (a) {\n    if (b) {}\n  }|");
  expect(closeBlock("{ a ", 4, 4)).toBeUndefined();
});

test("lines move in and out", () => {
  expect(edited("a\nb|c", (...place) => shiftLines(...place, "in"))).toBe("a\n  b|c");
  expect(edited("a\n|  b", (...place) => shiftLines(...place, "out"))).toBe("a\n|b");
  expect(shiftLines("a\nb\nc", 0, 4, "in").text).toBe("  a\n  b");
});

test("colours keywords, strings, numbers and comments, but not inside one another", () => {
  expect(tokenize('let if2 = "if // x" + 1.5; // "a"').filter(({ kind }) => kind)).toEqual([
    { text: "let", kind: "keyword" },
    { text: '"if // x"', kind: "string" },
    { text: "1.5", kind: "number" },
    { text: '// "a"', kind: "comment" },
  ]);
});

test("colouring never adds or loses a character", () => {
  const unit = fc.constantFrom(..."a1. \n\\/*\"'`{}$é😀");
  fc.assert(
    fc.property(fc.string({ unit, size: "medium" }), (source) => {
      expect(tokenize(source).reduce((all, { text }) => all + text, "")).toBe(source);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("a comment keeps its colour on each line that it covers", () => {
  const lines = colouredLines("/* let\n\nlet */ let");
  expect(lines.map((line) => line.map((part) => part.props?.class ?? part))).toEqual([
    ["editor-comment"],
    [],
    ["editor-comment", " ", "editor-keyword"],
  ]);
});
