import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { follow, skeletonOf } from "../../../src/core/plans/code/follow.ts";
import { isClosed } from "../../../src/core/plans/code/lines.ts";
import { planOf, stepLines } from "../../../src/core/plans/code/read.ts";
import { starterWith } from "../../../src/core/plans/code/starter.ts";
import { amend, type EditName } from "../../../src/core/plans/edits.ts";
import { isPlan, MAX_STEPS, type Plan } from "../../../src/core/plans/plan.ts";
import { parseSteps, printSteps } from "../../../src/core/plans/text.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { play } from "../../support/programs.ts";
import { EDITS, HELPERS } from "./support.ts";

const GAMES = [...(await loadPacks()).values()].filter(({ kind }) => kind === "program");
/** One starter is there to have its quotes repaired. */
const SOUND = GAMES.filter(({ starter }) => isClosed(starter));
const outline = (code: string) => printSteps(planOf(code).steps);
const flat = (code: string) => code.replace(/\s+/g, " ").trim();
/** A variable that was typed into the code has no note, so it goes with whichever step uses it first. */
const marks = ({ steps }: Plan) =>
  steps.map(({ id, variables, ...step }) => ({
    ...step,
    noted: variables.filter(({ name }) => /^v\d/.test(name)),
  }));

function changed(code: string, change: (plan: Plan) => Partial<Plan> | undefined) {
  const plan = planOf(code);
  const next = { ...plan, ...change(plan) };
  const followed = follow(code, plan, next, HELPERS);
  if (!followed) throw new Error(`This code could not follow its plan:\n${code}`);
  return { ...followed, next };
}
const edited = (code: string, name: EditName, index: number) =>
  changed(code, ({ steps }) => ({ steps: EDITS[name](steps, index)?.steps ?? steps }));

test("released plans read back from their code", () => {
  const { records } = JSON.parse(readFileSync("tests/samples/outline-v1.json", "utf8"));
  expect(planOf(records["draft:outline:own"].source)).toEqual(records["outline:own"].plan);
  const link = readFileSync("tests/samples/plan-link-v1.txt", "utf8").trim().slice("v1.".length);
  const { plan, code } = JSON.parse(inflateSync(Buffer.from(link, "base64url")).toString());
  expect(planOf(code)).toEqual(plan);
});

describe("steps", () => {
  test.each([
    ["in functions", "function f() {\n// 2.1 B\n}\n// 1. Z\n// 2. A\n// 10. C", "Z\nA\n  B\nC"],
    ["with gaps", "// 2. A\n// 2.4 B\n// 2.4.3.1 C\n// 7.1 D", "A\n  B\n    C\nD"],
    ["with a number twice", "// 1. A\n// 1.1 B\n// 1. C\n// 1.1 D", "A\n  B\nC\n  D"],
    ["as people number them", "//1.A\n// 2) B\n// Step 3: C\n// 3.1. D\n// step 4 E\r\n", "A\nB\nC\n  D\nE"],
    ["from 0", "// 0. Greet\n// 1. A", "Greet\nA"],
    ["after the variables", "// 0. Set up the variables.\n// 1. A (rules 2, 7)", "A (rules 2, 7)"],
    [
      "among numbers that are no steps",
      "// 1. A\n// 0.5 is even\n// 7 tries\n// 1.5 times\n// 1.2.3x\nf(); // 2. B",
      "A",
    ],
    ["but not in text", "`\n// 1. A\n`\n/*\n// 2. B\n*/\n// 3. C", "C"],
    ["past an open bracket", "// 1. A\nif (a) {\n// 2. B", "A\nB"],
  ])("are read %s", (_, code, expected) => expect(outline(code)).toBe(expected));

  test("have their lines", () => {
    expect([...stepLines("// 2. B\n\n// 0. Set up the variables\n// 1. A")]).toEqual([
      [1, 4],
      [2, 1],
      [0, 3],
    ]);
  });

  test("past the limit are left out, and their code is not touched", () => {
    const code = Array.from({ length: 5000 }, (_, index) => `// ${index + 1}. A\nf();`).join("\n");
    expect(planOf(code).steps).toHaveLength(MAX_STEPS);
    expect(edited(code, "remove", 0)).toMatchObject({
      code,
      remarks: [expect.stringContaining("5000 steps")],
    });
  });

  test.each([
    ["const n = f(g(1));", "f"],
    ["n = f(\n1,\n);", "f"],
    ["f();\ng();", undefined],
    ["while (f()) {}", undefined],
    ["g();\n// 1.1 B", undefined],
    ["prompt();", undefined],
    ["/** H. */\nfunction h() {}", "h"],
    ["\nfunction h() {}", undefined],
  ])("that hold %j have the function %s", (code, name) => {
    expect(planOf(`function f() {}\nfunction g() {}\n// 1. A\n${code}`).steps[0].functionName).toBe(name);
  });
});

test.each([
  ["/** Top */\n\n/**\n * One\n * two.\n *\n * More.\n */\nfunction main() {}", "One two.", ["Top", "More."]],
  ["// One\n// two.\nconst main = () => {\n};", "One two.", []],
  ["/** Top */\n\nfunction main() {}", "", ["Top"]],
  ["/** Of f. */\nfunction f() {}\n\n// A game.\n\n// 1. A", "A game.", ["Of f."]],
  ["// 1. A\n// A note.", "", ["A note."]],
  ["/** Of n. */ const n = 1;\nfunction main() {}", "", ["const n = 1;"]],
  ["const n = 1; /* Of\nn. */\nfunction main() {}", "", ["n. */"]],
])("the sentence of %j is read and changed", (code, sentence, kept) => {
  expect(planOf(code).sentence).toBe(sentence);
  const result = changed(code, () => ({ sentence: "1. New " }));
  expect(planOf(result.code).sentence).toBe("1. New ");
  for (const words of kept) expect(result.code).toContain(words);
});

test("words read back at every key press", () => {
  let code = skeletonOf(planOf(""), []);
  const typed = "2.5  times, “é” (rule 4) ";
  for (const text of [...[...typed].map((_, index) => typed.slice(0, index + 1)), " a", ""]) {
    const result = changed(code, ({ steps }) => ({
      sentence: text,
      steps: amend(steps, 1, { text, functionName: "play" }),
    }));
    code = result.code;
    expect(planOf(code)).toEqual(result.next);
  }
});

describe("a smaller step lands", () => {
  test.each([
    ["while (a) {\nb();\n}", "while (a) { b(); // 1.1 }"],
    ["let a;\ndo {\nb();\n} while (a);\nc();", "let a; do { b(); // 1.1 } while (a); c();"],
    ["for (const a of b) {}", "for (const a of b) { // 1.1 }"],
    ["do {} while (a);", "do { // 1.1 } while (a);"],
    ["while (\na\n)\n{\nb();\nbreak;\n}", "while ( a ) { b(); // 1.1 break; }"],
    ["for (;;) {\nif (a) {\nbreak;\n}\n}", "for (;;) { if (a) { break; } // 1.1 }"],
    ["while (a) { b(); } // note", "while (a) { b(); // 1.1 } // note"],
    ["while (a) b();", "while (a) b(); // 1.1"],
    ["if (a) {\nb();\n}", "if (a) { b(); // 1.1 }"],
    ["if (a) {\nb();\n} else {\n}", "if (a) { b(); } else { // 1.1 }"],
    ["if (a) {\nb();\n}\nelse {\nc();\n}", "if (a) { b(); } else { c(); } // 1.1"],
    ["if (a) {\nb();\n}\nc();", "if (a) { b(); } c(); // 1.1"],
  ])("in %j", (code, expected) => {
    expect(flat(edited(`// 1. A\n${code}\n// 2. B`, "refine", 0).code)).toBe(`// 1. A ${expected} // 2. B`);
  });
});

test("a step that takes its code into another function says so", () => {
  const code = "function f() {\n}\nfunction main() {\n// 1. A\nf();\n// 2. B\nb();\n}";
  expect(edited(code, "indent", 1).remarks).toEqual([expect.stringContaining("another function")]);
});

test("numbers with gaps are put in order by the first change, with a remark", () => {
  expect(edited("// 2. A\n// 2.4 B", "addLast", 0)).toMatchObject({
    code: "// 1. A\n// 1.1 B\n\n// 2.",
    remarks: [expect.stringContaining("new numbers")],
  });
});

test("a sentence adds no step to code that has none", () => {
  expect(changed("f();\n", () => ({ sentence: "Hi." })).code).toBe("/** Hi. */\n\nf();\n");
});

test("whatever is typed gives a plan", () => {
  const piece = fc.constantFrom(
    ...'\n|\n// |1.|2|0|.| |A|{|}|(|`|/*|*/|"|\r|function main|f()|New idea:|1.1.1.1.1.1.1.1'.split("|"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => isPlan(planOf(pieces.join("")))),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(GAMES)("the starter of $id is its plan's code", ({ starter }) => {
  const comments = starter.match(/^\s*\/\/ +[1-9][\d.]+ /gm) ?? [];
  expect(planOf(starter).steps.filter(({ text }) => text)).toHaveLength(comments.length);
});

test("after any change the code reads back as the new plan, with all of its own lines", () => {
  const sources = SOUND.flatMap(({ starter, solution }) => [starter, solution.source]);
  const action = fc.record({
    kind: fc.constantFrom(...Object.keys(EDITS), "text", "sentence", "ideas", "variable", "function"),
    pick: fc.nat(),
    text: fc.constantFrom("", "Same", "same ", "3. Three", "} `"),
  });
  const theirs = (code: string) =>
    code
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => !/^$|^\/[/*]|^\*/.test(line));
  fc.assert(
    fc.property(
      fc.constantFrom(...sources),
      fc.array(action, { maxLength: 12, size: "max" }),
      (source, actions) => {
        let code = source;
        for (const [n, { kind, pick, text }] of actions.entries()) {
          const result = changed(code, ({ steps }) => {
            const index = pick % steps.length;
            const step = steps[index];
            const set = (change: object) => ({ steps: amend(steps, step.id, change) });
            if (kind === "sentence") return { sentence: text };
            if (kind === "text") return set({ text });
            if (kind === "ideas") return set({ ideas: [text.trim()] });
            if (kind === "variable")
              return set({ variables: [...step.variables, { name: `v${n}`, type: "number" }] });
            if (kind === "function") return set({ functionName: step.functionName ?? `f${n}` });
            return { steps: EDITS[kind as EditName](steps, index)?.steps ?? steps };
          });
          const [read, next] = [planOf(result.code), result.next];
          const story = `${code}\n---- ${kind} ----\n${result.code}`;
          expect([read.sentence, printSteps(read.steps)], story).toEqual([
            next.sentence,
            printSteps(next.steps),
          ]);
          // A remark says where the code could not do as the plan asked.
          if (result.remarks.length === 0) expect(marks(read), story).toEqual(marks(next));
          code = result.code;
        }
        const left = theirs(code);
        for (const line of theirs(source))
          expect(left.splice(left.indexOf(line) >>> 0, 1), code).toEqual([line]);
      },
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 200) },
  );
});

test.each(SOUND)("a plan of cards becomes a skeleton in the starter of $id", async ({ starter, helpers }) => {
  const steps =
    "Pick the secret\nRepeat while guesses are left\n  Read a guess\n  If the guess is right\n    Stop repeating\nGive the score";
  const code = starterWith(starter, { sentence: "A game.", steps: parseSteps(steps) });
  expect([planOf(code).sentence, outline(code)]).toEqual(["A game.", steps]);
  for (const constant of starter.match(/^const .*/gm) ?? []) expect(code).toContain(constant);
  expect((await play(code, { helpers })).ending.kind).toBe((await play(starter, { helpers })).ending.kind);
});
