import { expect, test } from "vitest";
import { applyEdit } from "../../../src/core/exercises/sampleEdit.ts";

const SOLUTION = `let total = 0;

for (const n of [1, 2]) {
  total += n;
  console.log(total);
}
console.log(total);
`;
const applied = (edit: string) => applyEdit("a.diff", edit, SOLUTION);

test.each([
  ["replaces a line", "-  total += n;\n+  total = n;\n", "total += n", "total = n"],
  ["removes a line", "-  total += n;", "  total += n;\n", ""],
  ["adds before a line", "+first();\n let total = 0;", "let", "first();\nlet"],
  ["adds after a line", " total += n;\n+  break;", "n;\n", "n;\n  break;\n"],
  ["tells two lines apart by a neighbour", " }\n-console.log(total);", "}\nconsole.log(total);", "}"],
  ["spans a blank line", "-let total = 0;\n-\n for (const n of [1, 2]) {", "let total = 0;\n\n", ""],
  ["ignores indentation and trailing spaces", "- total += n;  \n+  total--;\n \n", "total += n", "total--"],
  ["takes code that starts with a sign", "-total += n;\n+--total;", "  total += n", "--total"],
])("an edit %s", (_, edit, from, to) => {
  expect(applied(edit)).toBe(SOLUTION.replace(from, to));
});

test("changes may come in any order, and each is looked for in the solution as it was", () => {
  const edit = " for (const n of [1, 2]) {\n+let total = 0;\n\n-let total = 0;\n";
  expect(applied(edit)).toBe(SOLUTION.replace("let total = 0;\n", "").replace("{\n", "{\nlet total = 0;\n"));
});

test("its comments start the program", () => {
  expect(applied("// expect: 3\n-let total = 0;\n// cause: $&\n+let total = 1;")).toBe(
    `// expect: 3\n// cause: $&\n${SOLUTION.replace("0", "1")}`,
  );
});

test.each([
  ["// expect: a\n total += n;\n-  alert(total);", "3: solution.ts has no such line"],
  ["-total +=\n+total =", "1: solution.ts has no such line"],
  ["-let total = 0;\n-total += n;", "1: These lines are not together"],
  ["\n-console.log(total);", "2: This change fits solution.ts at lines 5 and 7"],
  ["+total++;", "1: This change has no line of solution.ts"],
  ["-let total = 0;\n\n-  total += n;\n+total += n;", "3: These lines change nothing"],
  ["// expect: a\n total += n;", "2: These lines change nothing"],
  ["// expect: a\n", "1: This edit changes nothing"],
  ["-total += n;\n\n for (const n of [1, 2]) {\n+total += n;", "1: This edit changes nothing"],
  ["-total += n;\n\n total += n;\n+break;", "3: This change shares a line with another"],
  ["-total += n;\ntotal = n;", "2: Start each line with"],
  ["@@ -4 +4 @@\n-total += n;", "1: Start each line with"],
])("%j is refused at its line", (edit, message) => {
  expect(() => applied(edit)).toThrow(`a.diff:${message}`);
});
