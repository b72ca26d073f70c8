import * as esbuild from "esbuild-wasm";
import { expect, test } from "vitest";
import { knownMistakes } from "../../src/core/exercises/mistakes.ts";
import { openExerciseFolder } from "../../src/node/exerciseFiles.ts";
import { scratch } from "../support/command.ts";

const SOLUTION = "const n = 2; \nconsole.log(n);\n";
const EDIT = "// cause: It is three.\n-const n = 2;\n+const n = 3;\n";
const EDITED = "// cause: It is three.\nconst n = 3;\nconsole.log(n);\n";

async function samplesIn(files: Record<string, string | Uint8Array>) {
  const { folder } = scratch({ "two/task.md": "", "two/solution.ts": SOLUTION, ...files });
  return (await openExerciseFolder(folder, esbuild)).samples("two");
}

test("edits and whole programs are read alike, in the order of their names", async () => {
  const samples = await samplesIn({
    "two/right/sum.diff": "-const n = 2;\n+const n = 1 + 1;",
    "two/wrong/a.ts": "// cause: It is silent.\n",
    "two/wrong/b.diff": EDIT,
    "two/wrong/c.ts": "1;",
    "two/wrong/notes.txt": "Not a program.",
    "two/wrong/recorded.json": '{ "a.ts": "x", "b.diff": "y" }',
  });
  expect(samples.right.map(({ source }) => source)).toEqual(["const n = 1 + 1;\nconsole.log(n);\n"]);
  expect(samples.wrong.map(({ source }) => source)).toEqual(["// cause: It is silent.\n", EDITED, "1;"]);
  expect(knownMistakes(samples, SOLUTION)).toMatchObject([
    { fingerprint: "x", cause: "It is silent." },
    { fingerprint: "y", cause: "It is three." },
  ]);
});

const fromWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test.each([
  ["the edit has a BOM and CRLF", { "two/wrong/a.diff": fromWindows(EDIT) }],
  ["the edit is UTF-16", { "two/wrong/a.diff": Buffer.from(fromWindows(EDIT), "utf16le") }],
  ["the solution has a BOM and CRLF", { "two/wrong/a.diff": EDIT, "two/solution.ts": fromWindows(SOLUTION) }],
])("an edit applies when %s", async (_, files) => {
  expect((await samplesIn(files)).wrong[0].source).toBe(EDITED);
});

test("an edit that the solution has left behind is named by file and line", async () => {
  const files = { "two/wrong/a.diff": EDIT, "two/solution.ts": "console.log(2);\n" };
  await expect(samplesIn(files)).rejects.toThrow(/two.wrong.a\.diff:2: solution.ts has no such line/);
});
