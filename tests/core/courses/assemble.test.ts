import ts from "typescript";
import { describe, expect, test } from "vitest";
import { assembleGame } from "../../../src/core/courses/assemble/game.ts";
import { castGame } from "../../../src/core/courses/cast.ts";
import { run } from "../../../src/core/sandbox/run.ts";
import { loadPacks } from "../../../src/node/packs.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";

const [tools, types, packs] = await Promise.all([loadTools(), loadTypeChecker(), loadPacks()]);
const game = packs.get("guess/game");

async function compiled(source) {
  const result = await tools.compile(source);
  expect(result.problem).toBeUndefined();
  return result.program;
}

async function play(source, helpers = [], answers = []) {
  return run(tools.sandbox, { program: await compiled(source), helpers, chance: { seed: 7 }, answers });
}

/** Assembles the files, and holds the result to the type checker and to what the files do when apart. */
async function assembled(files, main, answers = []) {
  const functions = Object.entries(files).map(([name, source]) => ({ name, source, isStandIn: false }));
  const text = assembleGame(ts, { title: "Test", fileName: "test.ts", functions, main });
  const helpers = await Promise.all(
    functions.map(async ({ name, source }) => ({ name, program: await compiled(source) })),
  );
  const together = await play(text, [], answers);
  expect(together.ending, text).toEqual({ kind: "finished" });
  expect(together, text).toEqual(await play(main, helpers, answers));
  expect(types.typeErrors(text, ""), text).toEqual([]);
  return text;
}

const times = (text, part) => text.split(part).length - 1;

describe("one file from many", () => {
  test("keeps a function, its comments and its needs, and drops the tests round it", async () => {
    const text = await assembled(
      {
        twice: `const UNUSED = 1;
          const FACTOR = 2; // beside
          /** Above. */
          export function twice(n: number): number { return times(n); }
          // Try it.
          console.log(twice(2));
          const typed = prompt("Test?");
          function main(): void { console.log(twice(Number(typed))); }
          main();
          function times(n: number): number { return n * FACTOR; }`,
      },
      "console.log(twice(4));\n// The end.",
    );
    expect(text).toMatch(/\/\/ beside\s+\/\*\* Above\. \*\/\s+function twice[\s\S]*The end/);
    expect(text).not.toMatch(/UNUSED|Try it|Test\?|main\(/);
  });

  test.each([
    ["a loop", "const list: number[] = [];\nfor (let i = 0; i < 3; i++) list.push(i);"],
    ["an assignment", "let list: number[] = [];\nlet top = 1;\ntop += 4;\nlist = [top];"],
    ["a pattern", "let list = [0];\n[list] = [[5, 6]];"],
    ["an element", "const list = [0];\nlist[0]++;"],
    [
      "a function given it",
      "const list: number[] = [];\nfunction fill(a: number[]) { a.push(3); }\nfill(list);",
    ],
    [
      "a callback, with no semicolons",
      "const list: number[] = []\nconsole.log(1)\n;[1, 2].forEach((n) => list.push(n))",
    ],
    [
      "a main() that also tests",
      "let list = [0];\nfunction main() { list = [9]; console.log(get()); if (list) get(); }\nmain();",
    ],
  ])("keeps set-up by %s", async (_, setUp) => {
    const get = `${setUp}\nfunction get(): string { return list.join(); }\nconsole.log(list, get());`;
    await assembled({ get }, "console.log(get());");
  });

  test("drops a test that changes a variable, when it asks for input", async () => {
    const ask = 'function ask(): string { return prompt("?"); }';
    const twice = "let last = '';\nfunction twice(): string { return last + ask(); }\nlast = twice();";
    await assembled({ ask, twice }, "console.log(twice());", ["a"]);
  });

  test("takes out every form of export, and keeps arrows before their use", async () => {
    const text = await assembled(
      {
        one: "const one = (): number => 1;\nexport { one };",
        two: "export default function two(): number { return one() + 1; }",
        three: "export const three = (): number => two() + 1;\nexport default three;",
      },
      "export const result = three();\nconsole.log(result);",
    );
    expect(text.match(/export.*/g)).toEqual(["export {};"]);
  });

  test("shares what is the same, and renames what is not", async () => {
    const file = (name, max) => `const MIN = 1;\nconst MAX = ${max};\ntype Range = { MAX: number };
      function width(): number { const range: Range = { MAX }; return range.MAX - MIN; }
      function ${name}(MAX_2 = 0): number { return width() + MAX_2; }`;
    const text = await assembled(
      { small: file("small", 10), large: file("large", 100), alsoSmall: file("alsoSmall", 10) },
      "const MAX = 7;\nconsole.log(MAX, small(), large(), alsoSmall());",
    );
    expect(
      ["const MIN", "type Range", "function width", "const MAX = 7"].map((part) => times(text, part)),
    ).toEqual([1, 1, 2, 1]);
  });

  test("never shares what can change, or what is drawn by chance", async () => {
    const file = (name) => `let calls = 0;\nconst seen: number[] = [];\nconst { low } = { low: 1 };
      function ${name}(): number { seen.push(low); return ++calls + seen.length; }`;
    await assembled({ a: file("a"), b: file("b") }, "console.log(a(), b(), a(), b());");
  });

  test("lets no file's name hide a global or a helper from another", async () => {
    await assembled(
      {
        one: "function one(): number { return Number('1'); }",
        two: "const Number = 2;\nfunction one(): number { return 100; }\nfunction two(): number { return Number + one(); }",
        three: "function three(): number { return one() + 2; }",
      },
      "const name = 'x';\nfunction one(): number { return -1; }\nconsole.log(name, one(), two(), three());",
    );
  });

  test("leaves out a function that the main program declares itself", async () => {
    const text = await assembled(
      { one: "function one(): number { return 111; }" },
      "const one = () => 1;\nconsole.log(one());",
    );
    expect(text).not.toContain("111");
  });

  test("says which file lacks its function", () => {
    const functions = [{ name: "one", source: "const won = 1;", isStandIn: false }];
    expect(() => assembleGame(ts, { title: "", fileName: "", functions, main: "" })).toThrow(
      "does not declare one",
    );
  });
});

describe("Guess the Number", () => {
  const AWKWARD = {
    randomInt:
      "export const randomInt = (min: number, max: number): number =>\r\n  min + Math.floor(Math.random() * (max - min + 1))\r\nwhile (true) console.log(randomInt(1, 6))",
    chooseSecretNumber: `const MAX = 100;
      function randomInt(count: number): number { return Math.floor(Math.random() * count); }
      function chooseSecretNumber(): number { return randomInt(MAX) + 1; }`,
    readGuess: `const MAX = 101;
      const allowed: string[] = [];
      for (let n = 1; n < MAX; n++) allowed.push(String(n));
      function main(): void { console.log(readGuess()); }
      function readGuess(): number {
        const answer = prompt("Guess:");
        if (allowed.includes(answer)) return Number(answer);
        console.log("No.");
        return readGuess();
      }
      main();`,
  };

  test.each([
    ["stand-ins", {}, 5],
    ["awkward files", AWKWARD, 2],
  ])(
    "made of %s passes the game's checks with no helpers, and marks each stand-in",
    async (_, own, standIns) => {
      const functions = game.helpers.map(({ name, source }) => ({
        name,
        source: own[name] ?? source,
        isStandIn: !own[name],
      }));
      const text = assembleGame(ts, {
        title: "Guess",
        fileName: "guess.ts",
        functions,
        main: game.solution.source,
      });
      const report = await tools.check({ ...game, helpers: [] }, text);
      expect(report.verdict, JSON.stringify(report)).toBe("pass");
      expect(types.typeErrors(text, "")).toEqual([]);
      expect(times(text, "STAND-IN")).toBe(standIns);
    },
  );

  test("says whose code plays each part, even when a file brings its own copy", async () => {
    const main = `${game.solution.source}\nfunction getHint(a: number, b: number) { return "mine"; }`;
    const own = new Map([
      ["guess/game", await compiled(main)],
      ["guess/secret-number", await compiled(AWKWARD.chooseSecretNumber)],
    ]);
    const roles = castGame(game, own).roles.map(({ id, playedBy, copiesIn }) => [
      id,
      [playedBy, ...copiesIn],
    ]);
    expect(Object.fromEntries(roles)).toEqual({
      "guess/game": ["learner"],
      "guess/secret-number": ["learner"],
      "guess/random-int": [undefined, "guess/secret-number"],
      "guess/hint": [undefined, "guess/game"],
      "guess/read-guess": ["stand-in"],
      "guess/score": ["stand-in"],
    });
  });
});
