import { readFileSync } from "node:fs";
import { mdxToMdast } from "satteri";
import { describe, expect, test } from "vitest";
import { linesOf, loadGlossary, loadReference } from "../../src/node/lookup/entries.ts";
import { definingUse } from "../../src/node/lookup/termsPlugin.ts";
import { nameOf, subjectOf } from "../../src/web/lesson/search/query.ts";
import { LESSONS } from "../support/lessons.ts";
import { faultsOf } from "../support/samples.ts";

const glossary = loadGlossary();
const reference = loadReference().flatMap(({ entries }) => entries);

const EXPECT = `function expectValue(actual: unknown, said: unknown): void {
  const show = (value: unknown): string => (typeof value === "object" ? JSON.stringify(value) : \`\${typeof value} \${value}\`);
  if (show(actual) !== show(said)) throw new Error(\`it gives \${show(actual)}\`);
}`;

function faultsOfExample({ id, example, answers = [], prints = "" }) {
  const lines = linesOf(example).map(({ code, value }) => (value ? `expectValue(${code}, ${value});` : code));
  const location = `${id}:0`;
  const output = answers.length > 0 && !prints ? undefined : { location, text: prints };
  return faultsOf({
    location,
    source: [...lines, EXPECT].join("\n"),
    uses: [],
    answers,
    fails: false,
    output,
  });
}

describe("an example type-checks, and gives and prints what it says", () => {
  test.each([
    ["glossary", glossary],
    ["reference", reference],
  ])("in the %s", async (_, entries) => {
    const examples = entries.filter(({ example }) => example);
    expect(examples.length).toBeGreaterThan(20);
    expect((await Promise.all(examples.map(faultsOfExample))).flat()).toEqual([]);
  });

  test.each([
    '"2" + "3" → 23',
    "[1].reverse() → [2]",
    "Number('a') → undefined",
    "console.log(1);",
    'let a: number = "";',
  ])("so %s is a fault", async (example) =>
    expect(await faultsOfExample({ id: "a", example })).toHaveLength(1),
  );
});

test("the lesson that teaches a term has the words that link to it", () => {
  const unlinked = glossary.filter((term) => {
    const { file } = LESSONS.find(({ path }) => path === `/${term.lesson}/`);
    return term.marked !== false && !definingUse(mdxToMdast(readFileSync(file, "utf8")), term);
  });
  expect(unlinked.map(({ term }) => term)).toEqual([]);
});

test("the reference shows every method that a lesson's sample calls", () => {
  const methodsIn = (source) => source.match(/\.[a-zA-Z]+\(/g) ?? [];
  const shown = new Set(reference.flatMap(({ example }) => methodsIn(example)));
  const used = new Set(LESSONS.flatMap(({ fences }) => fences.flatMap(({ source }) => methodsIn(source))));
  expect([...used.difference(shown)]).toEqual([]);
});

test.each([
  ["What is a loop?", "loop"],
  ["what does % mean?", "%"],
  ["how do I make an array", "array"],
  ["  Loops ", "loop"],
  [".push()", "push"],
  ["console.log();", "console.log"],
  ["whatever", "whatever"],
  ["!==", "!=="],
  ["is", "is"],
])("the query %j asks for the name %j", (query, name) => {
  expect(nameOf(subjectOf(query))).toBe(name);
});
