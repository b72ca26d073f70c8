import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { draftIdOf } from "../../../../src/core/exercises/pack.ts";
import { packJson, readPack } from "../../../../src/core/exercises/packJson.ts";
import { publicPack } from "../../../../src/core/exercises/seal.ts";
import { buildFolder } from "../../../../src/node/buildFolder.ts";
import { loadPacks } from "../../../../src/node/packs.ts";
import { loadTools } from "../../../../src/node/tools.ts";
import { checked, packOf, solutionWith } from "../../../support/programs.ts";

const tools = await loadTools();
const rightDesign = (name: string) => readFileSync(`exercises/wheel/design/right/${name}.ts`, "utf8");

test("a design and its game are one draft, with one starter, in a pack's file too", async () => {
  const [design, game] = await Promise.all([packOf("wheel/design"), packOf("wheel/puzzle-game")]);
  const read = readPack(JSON.parse(JSON.stringify(packJson(design))));
  expect([draftIdOf(read), draftIdOf(game), read.starter]).toEqual([game.id, game.id, game.starter]);
});

test("a design passes whichever of its stubs are filled, and ends as a game that passes", async () => {
  const parts = (source: string) => source.split(/^(?=\/\*\*)/m);
  const stubs = parts((await packOf("wheel/design")).solution.source);
  const written = parts(rightDesign("finished-game"));
  const filled = stubs.flatMap((part, index) => (part === written[index] ? [] : index));
  expect(filled).toHaveLength(6);
  // Each stub alone, and all but each stub.
  for (const [one, isAlone] of filled.flatMap((index) => [true, false].map((alone) => [index, alone]))) {
    const source = stubs.map((part, index) => ((index === one) === isAlone ? written[index] : part)).join("");
    expect((await checked("wheel/design", source)).failure, source).toBeUndefined();
  }
  expect((await checked("wheel/puzzle-game", written.join(""))).verdict).toBe("pass");
});

test("a game that waits for a stub passes with a note, but not one that has no stub to wait for", async () => {
  const source = rightDesign("ending-written-first");
  expect((await checked("wheel/design", source)).notes).toEqual([
    expect.stringMatching(/isOver is written, but playRound is still a stub/),
  ]);
  const { failure } = await checked("wheel/design", source.replace("To do: play a round", "A round"));
  expect(failure.message).toMatch(/^Line 31: This loop was still going/);
});

describe("a loop that a stand-in keeps going", () => {
  const failureOf = async (id: string, stub: string, main: string) => {
    const { tests } = await checked(id, `function main(): void {\n${main}\n}\nfunction ${stub}\nmain();`);
    return tests.at(-1);
  };
  const readLetter = 'readLetter(): string { return "A"; }';

  test("is the one line that the message names, so that a page does not put another before it", async () => {
    const { message, line } = await failureOf(
      "wheel/snowman-design",
      readLetter,
      'while (readLetter() !== "Q") {}',
    );
    expect([line, message.match(/line \d+:?/gi)]).toEqual([2, ["Line 2:"]]);
  });

  test.each([
    [
      "wheel/snowman-design",
      readLetter,
      'const word = "PANDA";\nwhile (word.includes(readLetter())) {}',
      '"B"',
    ],
    [
      "wheel/design",
      'play(): string { return "draw"; }',
      'let end = "";\nwhile (end !== "win") end = play();',
      '"win"',
    ],
    ["wheel/design", "choose(): number { return 1; }", "const QUIT = 4;\nwhile (choose() !== QUIT) {}", "4"],
  ])("is given a result that the stub could really return: %s, %s", async (id, stub, main, result) => {
    expect((await failureOf(id, stub, main)).message).toContain(`return ${result} for now`);
  });

  test.each([
    ["wheel/snowman-design", readLetter, 'const word = "PENGUIN";\nwhile (readLetter() !== word) {}'],
    ["wheel/design", readLetter, "while (readLetter().length < 2) {}"],
    ["guess/i-guess-yours-design", "middle(): number { return 50; }", "while (middle() < 100) {}"],
  ])("is given no result that only happens to end it: %s, %s", async (id, stub, main) => {
    expect((await failureOf(id, stub, main)).message).not.toContain("for now");
  });
});

test("advice, and an example that only lacks its setting, cost nothing", async () => {
  const source = await solutionWith(
    "wheel/design",
    ["Show how the game stands", "Show each part"],
    ["  // To do.\n  return 0;\n}\n\n/** The player", "  return solved ? money : 0;\n}\n\n/** The player"],
  );
  expect(await checked("wheel/design", source)).toMatchObject({
    score: 1,
    notes: [
      expect.stringMatching(/above winnings: .* when solved = …/),
      expect.stringMatching(/^Step 2.1 says/),
    ],
  });
});

test.each([
  ["// 2.4 Buy a vowel, if there is\n// the money for it. (rule 6)", undefined],
  ["// 4 Buy a vowel. (rule 6)", undefined],
  ["void 0; // 2.4 Buy a vowel. (rule 6)", expect.stringMatching(/Line 72: This comment names rule 6, but/)],
])("a step may be written, or is told why not, as %j", async (step, message) => {
  const source = await solutionWith("wheel/design", ["// 2.4 Buy a vowel. (rule 6)", step]);
  expect((await checked("wheel/design", source)).failure?.message).toEqual(message);
});

test("a crash comes with the game that showed it", async () => {
  const source = await solutionWith("wheel/design", [
    'console.log("To do: sell a vowel");',
    'throw new Error("No");',
  ]);
  const { failure } = await checked("wheel/design", source);
  expect(failure.replay.answers.at(-1)).toBe("2");
  expect(failure.dialogue.at(-1)).toEqual({ kind: "answer", text: "2" });
});

test("a design that does not compile, or is too large, is told so", async () => {
  expect((await checked("wheel/design", "function (")).failure.problem.kind).toBe("syntax");
  const many = Array.from({ length: 301 }, (_, index) => `function f${index}() {}`).join("\n");
  expect((await checked("wheel/design", many)).failure.message).toMatch(/too long/);
});

describe("an author's exercise", () => {
  async function built(files: Record<string, string>) {
    const root = mkdtempSync(join(tmpdir(), "design-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, "mine", name)), { recursive: true });
      writeFileSync(join(root, "mine", name), text);
    }
    return (await buildFolder(root, await loadPacks())).packs.get("mine");
  }
  const task = (keys: string, body = "1. Guess.\n2. End.") => `---\ntitle: Mine\n${keys}\n---\n${body}`;
  const DESIGN = `/** Takes guesses. */
function guess(): void {
  // 1. Read a guess. (rule 1)
  // 2. Stop when it is right. (rule 2)
  const secret = randomInt(1, 100);
  while (Number(prompt("Guess")) !== secret) console.log("No");
}
guess();`;

  test("needs only a task and a solution to be a design, and may be sealed", async () => {
    const pack = await built({ "task.md": task("designs: guess/game\nsealed: true"), "solution.ts": DESIGN });
    const forStudents = publicPack(pack, tools.recorder());
    expect(JSON.stringify(forStudents)).not.toContain("Takes guesses");
    expect((await tools.check(forStudents, DESIGN)).verdict).toBe("pass");
    const { tests } = await tools.check(
      forStudents,
      DESIGN.replace("(rule 1)", "(rules 1, 2)").replace("(rule 2)", ""),
    );
    expect(tests[0].message).toMatch(/too much for one step/);
  });

  test.each([
    [task("designs: guess/hint"), /task.md:3: designs: guess\/hint is not a whole program/],
    [task("designs: guess/game", "No rules."), /task.md:3: .* its only numbered list/],
    [task("designs: guess/game\nuses: [wheel/spin]"), /task.md:4: uses: A design shares its code/],
    [task("designs: guess/game\nfunction: guess"), /cannot have "function" too/],
    [task("answers: [1]"), /answers: Say which game is designed/],
    [task("function: guess\nfunctions: 2"), /Only a whole program or a design/],
    [task("functions: 0"), /from 1 to 20/],
  ])("is refused with its place: %#", async (text, message) => {
    await expect(built({ "task.md": text, "solution.ts": DESIGN })).rejects.toThrow(message);
  });

  const [A, B] = ['function a() { console.log("hi"); }', "const b = (n: number) => n + 1;"];
  test.each([
    [`${A} ${B} a(); b(1);`, ""],
    [`${A} ${B} function spare() { a(); } function main() { a(); [1].map(b); } main();`, ""],
    [`function main() { ${A} ${B} a(); if (Math.random() > 2) b(1); } main();`, ""],
    [`${A} function main() { a(); } main();`, "you have 1: a. Take a step"],
    [`${A} ${B} a();`, "b does not count, because the program never calls it"],
    [`${A} ${B} a(); if (false) b(1);`, "b does not count"],
    [`${A} ${B} function main() { a(); return; b(1); } main();`, "b does not count"],
    [`${A} ${B} function main(b: number) { a(); return b; } main(1);`, "b does not count"],
    [`${A} function b() { b(); } a();`, "b does not count"],
    [`${A} function b() {} a(); b();`, "b does not count, because it is empty"],
  ])("may ask a whole program for two functions: %s", async (source, message) => {
    const pack = await built({
      "task.md": task("functions: 2"),
      "starter.ts": "",
      "solution.ts": `${A} ${B} a(); b(1);`,
      "checks.ts": `import { defineChecks, test } from "stepwise/checks";
export default defineChecks([test("Greets", (t) => t.run().expect("hi"))]);`,
    });
    expect((await tools.check(pack, source)).tests).toMatchObject([
      { passed: true },
      {
        name: "There are at least 2 functions of your own, each one used",
        passed: message === "",
        message: expect.stringContaining(message),
      },
    ]);
  });
});
