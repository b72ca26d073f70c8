import { expect, test } from "vitest";
import { readYaml } from "../../../src/core/base/yamlFile.ts";

const TEXT = "# A comment\nid: 1.10\nsteps:\n  - text: Roll\n    sealed: true\n";

test("scalars are text unless types are asked for", () => {
  expect(readYaml(TEXT, "a.yaml").data).toMatchObject({ id: "1.10", steps: [{ sealed: "true" }] });
  expect(readYaml(TEXT, "a.yaml", { typed: true }).data).toMatchObject({
    id: 1.1,
    steps: [{ sealed: true }],
  });
});

test.each([
  [["id"], 2, 5],
  [["steps"], 3, 1],
  [["steps", 0, "sealed"], 5, 13],
  [["steps", 0, "absent"], 4, 5],
  [["absent", 3], 2, 1],
])("%j is at line %i, column %i", (path, line, column) => {
  expect(readYaml(TEXT, "a.yaml").lineOf(path)).toBe(line);
  expect(readYaml(TEXT, "a.yaml").locationOf(path)).toBe(`a.yaml:${line}`);
  expect(readYaml(TEXT, "a.yaml", { columns: true }).locationOf(path)).toBe(`a.yaml:${line}:${column}`);
});

test("only pasted text loses its fence and its no-break spaces", () => {
  expect(readYaml("```yaml\na:\u00A0b\n```", "a.yaml", { pasted: true }).data).toEqual({ a: "b" });
  expect(readYaml("a: Vrai\u00A0?", "a.yaml").data).toEqual({ a: "Vrai\u00A0?" });
});

test.each([
  ["a: 1\nb: `x` is wrong", /^a.yaml:2: .*needs quotes/],
  ["a: 1\nb: *Think*", /^a.yaml:2: .*Put quotes/],
  ["a: 1\na: 2", /^a.yaml:2: This key is given twice/],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => readYaml(text, "a.yaml")).toThrow(message);
});
