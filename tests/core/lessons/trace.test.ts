import { describe, expect, test } from "vitest";
import { buildEngine } from "../../../src/components/activities/authoring.ts";
import {
  cellText,
  describeWrongCell,
  isRightCell,
} from "../../../src/core/lessons/activities/trace/cells.ts";
import { traceTable } from "../../../src/core/lessons/activities/trace/table.ts";

async function rowsOf(source, watch, lines, answers) {
  const { rows } = await traceTable(buildEngine, { source: source.join("\n"), watch, lines, answers });
  return rows.map(
    ({ line, cells }) => `${line}: ${cells.map((cell) => (cell ? cellText(cell) : "-")).join(" ")}`,
  );
}

describe("a table's rows", () => {
  test("are taken after the line, and before the loop's update", async () => {
    const source = [
      "let total = 0;",
      "for (let n = 1; n <= 2; n++) {",
      "  total += n; // add",
      "}",
      "total--;",
    ];
    expect(await rowsOf(source, ["n", "total"], [5, 1, 3])).toEqual(["1: - 0", "3: 1 1", "3: 2 3", "5: - 2"]);
  });

  test("follow the branch that is taken, with what the player types", async () => {
    const source = [
      "const word = prompt();",
      'if (word === "a") {',
      "  const x = 1;",
      "} else {",
      "  const x = [word];",
      "}",
    ];
    expect(await rowsOf(source, ["x"], [3, 5], ["b"])).toEqual(['5: ["b"]']);
  });

  test("see a function's own variables and the file's, but not its caller's", async () => {
    const source = [
      "let n = 1;",
      "let top = 0;",
      "function f(n: number): void {",
      "  top = n;",
      "}",
      "for (let turn = 7; turn < 8; turn++) {",
      "  f(5);",
      "}",
    ];
    expect(await rowsOf(source, ["n", "top", "turn"], [4, 7])).toEqual(["4: 5 5 -", "7: 1 5 7"]);
  });
});

test.for([
  ["3", "3", ["3", " 3 ", "3.0"], ["", "4", '"3"', "3 3"]],
  ["0", "0", ["0"], ["", " ", "false"]],
  ["true", "true", ["true", "True"], ['"true"', "1", "yes"]],
  ["a word", '"gem"', ["gem", '"gem"', "'gem'", "“gem”"], ["Gem", '"gem "', ""]],
  ["digits in a string", '"12"', ['"12"'], ["12"]],
  ["an empty string", '""', ['""', "''"], ["", '" "']],
  ["a word and a space", '"go "', ['"go "', "go"], ['"go"']],
  ["numbers", ["4", "1"], ["[4, 1]", "[4,1]", "4, 1", "[ 4 , 1 ]"], ["[1, 4]", "[4]", "[4, 1, 1]", "41"]],
  ["words", ['"a, b"', '"c"'], ['["a, b", "c"]', '["a, b", c]'], ["[a, b, c]"]],
  ["an empty array", [], ["[]", "[ ]"], ["", "0"]],
])("a cell that holds %s", ([, cell, right, wrong]) => {
  expect([...right, ...wrong].filter((typed) => isRightCell(typed, cell))).toEqual(right);
});

test.for([
  ["12", '"12"', /is a string\. Put quotes/],
  ['"12"', "12", /is not a string, so it has no quotes/],
  ["5", "6", /^In row 2, n is not 5\. .* after line 3/],
])("typing %s for %s is explained, and the value is not given", ([typed, cell, message]) => {
  const said = describeWrongCell(typed, { row: 1, line: 3, name: "n", cell });
  expect(said).toMatch(message);
  expect(said).not.toContain(cell);
});
