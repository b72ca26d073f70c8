import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { oneLine } from "../../../src/core/base/words.ts";
import { follow, skeletonOf } from "../../../src/core/plans/code/follow.ts";
import { stepComment } from "../../../src/core/plans/code/wording.ts";
import type { EditName } from "../../../src/core/plans/edits.ts";
import { numbered } from "../../../src/core/plans/steps.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { play } from "../../support/programs.ts";
import { desk, EDITS, HELPERS, planOf } from "./support.ts";

const { typeErrors } = await loadTypeChecker();
const trimmed = (code: string) => code.split("\n").map((line) => line.trim());
const flat = (code: string) => trimmed(code).filter(Boolean).join(" ");

async function printed(code: string) {
  expect(typeErrors(code, ""), code).toEqual([]);
  const played = await play(code);
  expect(played.ending.kind).toBe("finished");
  return played.printed;
}

test("a plan becomes numbered comments, variables and stubs", () => {
  const work = desk(planOf("Pick the secret", "Take guesses", " Read a guess", "  Ask", " Count it"));
  work.amend(0, { functionName: "randomInt" });
  work.amend(2, { functionName: "readGuess" });
  work.amend(4, { ideas: ["Limit the guesses"], variables: [{ name: "made", type: "number" }] });
  expect(work.code).toBe(`/** Read a guess */
function readGuess(): void {
  console.log("To do: Read a guess");

  // 2.1.1 Ask
}

/** A game. */
function main(): void {
  // 0. Set up the variables
  let made: number = 0;

  // 1. Pick the secret
  // Call randomInt here.

  // 2. Take guesses

    // 2.1 Read a guess
    readGuess();

    // 2.2 Count it
    // New idea: Limit the guesses
    // New variable: made
}

main();
`);
  expect(skeletonOf(work.plan, HELPERS)).toBe(work.code);
});

describe("code that is already written", () => {
  function looping() {
    const work = desk(planOf("Loop", "End"));
    work.write(0, "  while (go()) {\n  }");
    work.write(1, "  end();");
    work.edit("refine", 0);
    work.write(1, "    first();");
    work.edit("addAfter", 1);
    work.write(2, "    second();");
    return work;
  }

  test("moves with its step, and a loop keeps its closing brace", () => {
    const work = looping();
    work.edit("up", 2);
    work.edit("down", 0);
    expect(flat(work.code)).toContain(
      "// 1. End end(); // 2. Loop while (go()) { // 2.1 second(); // 2.2 first(); } }",
    );
  });

  test("goes into and out of a loop", () => {
    const work = looping();
    work.edit("indent", 3);
    work.edit("outdent", 1);
    expect(flat(work.code)).toContain("{ // 1.1 second(); // 1.2 End end(); } // 2. first(); }");
  });

  test("outlives its step", () => {
    const work = looping();
    work.edit("remove", 3);
    expect(flat(work.code)).toContain("// No longer in the plan: End end();");
    expect(work.remarks.join()).toContain("is kept");
  });

  test.each([
    ["if (a) {\n// 2. B\nb();\n}", "if (a) { // 1. B b(); }"],
    ["if (a) {}\n// 2. B\nelse {}", "if (a) {} // 1. B else {}"],
    ["if (a)\n// 2. B\nb();", "if (a) // 1. B b();"],
  ])("stays put when it is joined to another step's: %j", (code, expected) => {
    const work = desk(planOf("A", "B"));
    work.code = `// 1. A\n${code}`;
    work.edit("up", 1);
    expect(flat(work.code)).toBe(`// 2. A ${expected}`);
    expect(work.remarks.join()).toContain("stayed where it was");
  });

  test("keeps a comment that was reworded in the code", () => {
    const work = desk(planOf("A"));
    work.code = work.code.replace("1. A", "1. My words");
    work.edit("addBefore", 0);
    expect(work.code).toContain("// 2. My words");
    work.amend(1, { text: "B" });
    expect(flat(work.code)).toContain("// 2. B // My words");
  });

  test("keeps a variable or function that is in use, and drops one that is not", () => {
    const work = desk(planOf("A", " B"));
    const bare = work.code;
    const marks = { functionName: "play", variables: [{ name: "score", type: "number" as const }] };
    const none = { functionName: undefined, variables: [] };
    work.amend(0, marks);
    work.amend(0, none);
    expect(work.code).toBe(bare);
    work.amend(0, marks);
    work.write(1, "score++;");
    work.amend(0, none);
    expect(flat(work.code)).toMatch(/function play.*score\+\+.*let score.*play\(\);/);
  });

  test.each(["if (a) {", "}", "const a = `", "/* a"])("takes only new words while it holds %j", (open) => {
    const code = `// 1. A\n${open}`;
    expect(follow(code, planOf("A"), planOf("A", "B"), [])).toBeUndefined();
    expect(follow(code, planOf("A"), planOf("B"), [])?.code).toBe(`// 1. B\n${open}`);
  });
});

const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom(
    "",
    "Same",
    "*/ x(); /*",
    '"); x("',
    "a\nx()",
    "a\u2028x()",
    "\\",
    "`",
    "} {",
    "$& $'",
    "</script>",
  ),
);

/** What a learner might write. Each prints its number, so that a run shows what is still reached. */
const SNIPPETS = [
  (n: number) => `console.log("#${n}"); // note ${n} }`,
  (n: number) => `for (let i${n} = 0; i${n} < 1; i${n}++) {\nconsole.log("#${n}");\n\n}`,
  (n: number) => `const text${n} = \`\n   // 9.9 Same\n  { \`;\nconsole.log("#${n}");`,
  (n: number) =>
    `/* ${n}\n// 8. Same {\n*/\nif (!/[{"]/.test("${n}")) {\nconsole.log("#${n}");\n} else {\nthrow ${n};\n}`,
];

const action = fc.record({
  kind: fc.constantFrom(
    ...Object.keys(EDITS),
    "refine",
    "write",
    "write",
    "wrap",
    "reword",
    "idea",
    "variable",
    "function",
    "unmark",
  ),
  pick: fc.nat(),
  snippet: fc.constantFrom(...SNIPPETS),
  text,
});
const actions = fc.array(action, { maxLength: 40, size: "max" });

/** Acts out a session. Gives the desk, and the pieces of code that were written. */
function actOut(list: (typeof action extends fc.Arbitrary<infer T> ? T : never)[], wraps: boolean) {
  const work = desk(planOf("Same", " Same", "Other"));
  const written: string[] = [];
  for (const [n, { kind, pick, snippet, text }] of list.entries()) {
    const index = pick % work.plan.steps.length;
    if (kind === "write") {
      written.push(snippet(n));
      work.write(index, snippet(n));
    } else if (kind === "wrap") {
      // A block from this step to the end of its function, whichever steps that takes in.
      if (!wraps) continue;
      work.write(index, `{ // open ${n}!`);
      work.code = work.code.replace(
        new RegExp(`(// open ${n}!\\n[^]*?)^(}\\n\\n(?:/\\*\\*|main))`, "m"),
        `$1} // close ${n}!\n$2`,
      );
      written.push(`{ // open ${n}!`, `} // close ${n}!`);
    } else if (kind === "reword") work.amend(index, { text });
    else if (kind === "idea") work.amend(index, { ideas: [text] });
    else if (kind === "variable") work.amend(index, { variables: [{ name: `v${n}`, type: "string[]" }] });
    else if (kind === "function") work.amend(index, { functionName: `f${n}` });
    else if (kind === "unmark") work.amend(index, { functionName: undefined, ideas: [], variables: [] });
    else work.edit(kind as EditName, index);
  }
  return { work, written };
}

describe("after any changes to the plan", () => {
  test("all code is kept, and each step has one comment with its new number", () => {
    fc.assert(
      fc.property(actions, (list) => {
        const { work, written } = actOut(list, true);
        const theirs = (code: string) =>
          trimmed(code).filter((line) => /#\d|\d!|i\d|text\d|throw/.test(line));
        expect(theirs(work.code).sort(), work.code).toEqual(theirs(written.join("\n")).sort());
        const literals = (code: string) => code.match(/= `\n[^`]*`/g) ?? [];
        expect(literals(work.code)).toEqual(literals(written.join("\n")));
        for (const step of numbered(work.plan.steps)) {
          expect(trimmed(work.code).filter((line) => line === stepComment(step).trim())).toHaveLength(1);
        }
        work.amend(0, {});
        expect(follow(work.code, work.plan, work.plan, HELPERS)?.code).toBe(work.code);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test("the program type-checks, runs, and reaches all that was written", async () => {
    await fc.assert(
      fc.asyncProperty(actions, fc.boolean(), async (list, wraps) => {
        const { work, written } = actOut(list, wraps);
        const reached = (await printed(work.code)).filter((line) => /^#\d+$/.test(line));
        expect(reached.sort(), work.code).toEqual([...(written.join().match(/#\d+/g) ?? [])].sort());
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test("code is under its own step, in the plan's order", () => {
    const moves = fc.array(fc.tuple(fc.constantFrom("up", "down", "indent", "outdent"), fc.nat(5)), {
      size: "medium",
    });
    fc.assert(
      fc.property(moves, (list) => {
        const work = desk(planOf("a", " b", "  c", " d", "e", "f"));
        for (const [index, step] of work.plan.steps.entries()) work.write(index, `${step.text}();`);
        for (const [name, index] of list) work.edit(name, index);
        const expected = numbered(work.plan.steps).map((step) => `${stepComment(step)} ${step.text}();`);
        expect(flat(work.code)).toContain(`{ ${expected.join(" ")} }`);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

test("the learner's words stay text, in comments and in strings", async () => {
  await fc.assert(
    fc.asyncProperty(text, async (words) => {
      const step = { id: 1, depth: 0, text: words, ideas: [words], variables: [], functionName: "play" };
      const code = skeletonOf({ sentence: words, steps: [step] }, []);
      expect(await printed(code)).toEqual([`To do: ${oneLine(words)}`]);
    }),
    { seed: 4, numRuns: 60 },
  );
});
