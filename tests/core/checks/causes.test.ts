import { describe, expect, test } from "vitest";
import { knownCause } from "../../../src/core/checks/causes/known.ts";
import { hasPattern } from "../../../src/core/checks/causes/pattern.ts";
import { readSource } from "../../../src/core/checks/causes/source.ts";
import { knownMistakes, unusedPatternsIn } from "../../../src/core/exercises/mistakes.ts";
import { mistakeIn } from "../../../src/core/grading/reports/classPicture.ts";
import { checked } from "../../support/programs.ts";

test.each([
  ["_.indexOf() > 0", 'const isIn = (c: string): boolean => "ab".indexOf(c) > 0;', true],
  ["_.indexOf() > 0", '"ab".indexOf(c) >= 0; // indexOf(c) > 0', false],
  ["_ > 5", "const BIG = 5; n > BIG;", true],
  ["_ > 5", "let big = 5; big++; n > big;", false],
  ["_ > 5", "const big = 5; function f(big) { return n > big; }", false],
  ["_ > 5", "5 < n;", false],
  ["_ === 3", "3 == n;", true],
  ["Math.random() * (_ - _)", "const size = b - a; size * Math.random();", true],
  ["$n = 1; $n = $n + 1", "for (let i = 1; i < 9; i++) {}", true],
  ["$n = 1; $n = $n + 1", "let a = 1, b = 0; a--; b += 1;", false],
  ["while (_) { prompt() }", "for (const x of xs) if (x) y = +prompt('?');", true],
  ["while (_) { prompt() }", "const y = prompt(); do { f(y); } while (y);", false],
  ["_.join(_)", "xs.join();", false],
  ["shuffle()", "function shuffle() {} shuffle();", false],
])("the pattern %s in %s: %s", (pattern, source, isThere) => {
  expect(hasPattern(readSource(source), pattern)).toBe(isThere);
});

describe("an author's cause", () => {
  const SOLUTION = `function fee(hours: number, free: number): number {
    let sum = 0;
    for (let hour = free; hour < hours; hour++) sum += 2;
    sum = Math.min(sum, 20);
    return sum;
  }`;
  const ONE_MORE = `// cause: One more.\n${SOLUTION.replace("<", "<=")}`;

  function known(...sources: string[]) {
    const wrong = sources.map((source, index) => ({
      file: `wrong/${index}.ts`,
      name: `${index}.ts`,
      source,
    }));
    const recorded = Object.fromEntries(wrong.map(({ name }) => [name, "alike"]));
    return knownMistakes({ folder: "fee", right: [], wrong, recorded }, SOLUTION);
  }
  const told = (source, mistakes, fingerprint = "alike") =>
    knownCause(readSource(source), fingerprint, mistakes);
  const OWN_WORDS =
    "const fee = (n, from) => { let due = 0; for (let h = from; h <= n; h += 1) { due += 2 } return due > 20 ? 20 : due }";

  test("needs both the mistaken statement and the same failure", () => {
    expect(told(OWN_WORDS, known(ONE_MORE))).toBe("One more.");
    expect(told(OWN_WORDS, known(ONE_MORE), "unlike")).toBeUndefined();
    expect(told(OWN_WORDS.replace("<= n", "< n + 1"), known(ONE_MORE))).toBeUndefined();
    expect(told(OWN_WORDS.replace("h <= n", "n <= h"), known(ONE_MORE))).toBeUndefined();
  });

  test("is told to the same program under other names, even when the record is outdated", () => {
    expect(told(ONE_MORE.replaceAll("sum", "due").replaceAll(";\n", "\n"), known(ONE_MORE), "new")).toBe(
      "One more.",
    );
  });

  test("about code that is missing is not told to a program that may do that job otherwise", () => {
    const source = `// cause: No cap.\n${SOLUTION.replace("sum = Math.min(sum, 20);", "")}`;
    expect(told(source, known(source))).toBe("No cap.");
    expect(told(source.replace("return sum", "return Math.min(sum, 200)"), known(source))).toBeUndefined();
  });

  test("goes by its patterns, if it has any", () => {
    const mistakes = known(`// when: _ <= _\n// unless: _ - 1\n${ONE_MORE}`);
    expect(told("let h = 0; while (h <= n) h++;", mistakes)).toBe("One more.");
    expect(told("let h = 0; while (h <= n - 1) h++;", mistakes)).toBeUndefined();
  });

  test("is not told for code that a right program holds too", () => {
    const right = [
      { file: "right/a.ts", name: "a.ts", source: OWN_WORDS.replace("return", "due -= 2; return") },
    ];
    for (const source of [ONE_MORE, `// when: _ <= _\n${ONE_MORE}`]) {
      const wrong = [{ file: "wrong/a.ts", name: "a.ts", source }];
      const samples = { folder: "fee", right, wrong, recorded: { "a.ts": "alike" } };
      const mistakes = knownMistakes(samples, SOLUTION);
      expect(told(OWN_WORDS, mistakes)).toBeUndefined();
      expect(unusedPatternsIn(samples, mistakes)).toHaveLength(source === ONE_MORE ? 0 : 1);
    }
  });

  test("is not said when another fits as well", () => {
    expect(
      told(OWN_WORDS, known(ONE_MORE, `// cause: Other.\n// when: _ <= _\n${ONE_MORE}\nfee(1, 2);`)),
    ).toBeUndefined();
  });

  test("is not said from a pack that does not hold its code", () => {
    expect(told(ONE_MORE, [{ fingerprint: "alike", cause: "One more." }])).toBeUndefined();
  });

  test("gives students none of its program's text", () => {
    expect(JSON.stringify(known(ONE_MORE.replace("20", "987654")))).not.toMatch(/987654|hour|Math/);
  });

  test.each([
    ["when: _ <= ", 'The pattern "_ <=" is not code'],
    ["when: _ <= _ } {", "is not code"],
    ["when: _ >= _", 'None of its "when" patterns fits'],
    ["unless: Math.min", '"Math.min" fits its own code'],
  ])("with // %s is refused", (note, words) => {
    expect(() => known(`// ${note}\n${ONE_MORE}`)).toThrow(new RegExp(`wrong/0.ts: .*${words}`));
  });
});

test("a class's picture groups one slip, whatever its line and names", async () => {
  const pictured = async (name, above) =>
    mistakeIn({
      report: await checked(
        "basics/greet",
        `${above}const ${name} = prompt();\nconsole.log("Hello, ${name}");`,
      ),
    });
  const first = await pictured("who", "");
  expect(first.text).toMatch(/^To use a variable/);
  expect(await pictured("guest", "\n\n")).toEqual(first);
});
