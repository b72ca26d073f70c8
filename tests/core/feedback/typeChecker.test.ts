import { describe, expect, test } from "vitest";
import { isLibFile } from "../../../src/core/feedback/project.ts";
import { loadTypeChecker } from "../../../src/node/typeChecker.ts";
import { createAssistant } from "../../../src/web/engine/language/assistant.ts";
import { BLOW_UPS } from "../../support/limits.ts";

const checker = await loadTypeChecker();
const { typeErrors, withinLimits } = checker;
const HELPERS = "/** Rolls a die. */\ndeclare function randomInt(min: number, max: number): number;";

describe("type errors", () => {
  test.each([
    'let name = prompt("Name?");\nconsole.log(name.toUpperCase(), 1);',
    "export function twice(n: number): number { return n * 2; }",
    "const last = [3, 1].toSorted().findLast((n) => n > 1);",
    "const roll: number = randomInt(1, 6);",
    "console.clear(); console.info(1); console.warn(2); console.error(3); console.table([4]);",
    'const randomInt = "mine";\nconsole.log(randomInt.length);',
    "",
  ])("none in %j", (source) => {
    expect(typeErrors(source, HELPERS)).toEqual([]);
  });

  test("gives the place, the message and the code", () => {
    expect(typeErrors("\nconst guess: number = prompt();", "")).toEqual([
      {
        line: 2,
        column: 7,
        endLine: 2,
        endColumn: 12,
        message:
          "guess holds a number, but prompt() is text. prompt always gives text. If you need a number, write Number(prompt()). If it is meant to be text, change the type of guess to string.",
        original: "Type 'string' is not assignable to type 'number'.",
        code: 2322,
      },
    ]);
  });

  test.each([
    ["document.title;", "document"],
    ["process.exit();", "process"],
    ["Object.groupBy([], String);", "groupBy"],
    ["function f(n) {}", "needs a type"],
  ])("refuses %j", (source, words) => {
    expect(typeErrors(source, "")[0]?.message).toContain(words);
  });

  test("one program's helpers and globals never reach the next", () => {
    expect(typeErrors("randomInt(1, 2);", HELPERS)).toEqual([]);
    expect(typeErrors("randomInt(1, 2);", "")).toMatchObject([{ code: 2304 }]);
    expect(typeErrors("declare global { var leak: number }\nleak;", "")).toEqual([]);
    expect(typeErrors("leak;", "")).toMatchObject([{ code: 2304 }]);
  });

  test("a file that does not parse gets only its syntax errors", () => {
    expect(typeErrors("missing();\nif (true) {", "")).toMatchObject([{ line: 2, original: "'}' expected." }]);
  });

  test("a file too deep for the compiler is told so, and the next is checked as usual", () => {
    expect(typeErrors("(".repeat(50_000), "")[0]?.message).toContain("nested too deeply");
    expect(typeErrors("missing();", "")).toMatchObject([{ code: 2304 }]);
  });

  test("the libraries are parsed once", () => {
    const lib = (source) =>
      withinLimits((open) => open(source, "").getProgram().getSourceFiles().find(isLibFile));
    const first = lib("1;");
    expect(first).toBeDefined();
    expect(lib("2;") === first).toBe(true);
  });
});

describe("help while typing", () => {
  const assistant = createAssistant(checker);
  const endOf = (source) => ({ source, declarations: HELPERS, offset: source.length });
  const offered = (source) => assistant.completions(endOf(source)).map(({ name }) => name);

  test("offers the learner's names, the helpers and everyday words, and no others", () => {
    const names = offered("const secret = 4;\ns");
    expect(names).toEqual(
      expect.arrayContaining(["secret", "randomInt", "prompt", "console", "Math", "while"]),
    );
    for (const noise of ["Atomics", "eval", "globalThis", "satisfies", "var"])
      expect(names).not.toContain(noise);
  });

  test("offers methods, but not the outdated ones", () => {
    expect(offered('"a".')).toContain("toUpperCase");
    expect(offered('"a".')).not.toContain("blink");
  });

  test.each(["// The end.", 'console.log("The end.', "const half = 0.", "let gu"])(
    "offers nothing after %j",
    (source) => {
      expect(offered(source)).toEqual([]);
    },
  );

  test("gives up on a file that passes a limit, and helps with the next", () => {
    expect(assistant.hover(endOf(`${BLOW_UPS["a text that doubles"]}\nlet last: A40`))).toBeUndefined();
    expect(offered('"a".')).toContain("toUpperCase");
  });

  test("explains names and calls", () => {
    expect(assistant.hover(endOf("prompt"))?.documentation).toContain("always text");
    expect(assistant.explainCompletion(endOf("ra"), "randomInt")?.documentation).toBe("Rolls a die.");
    expect(assistant.signatureHelp(endOf("randomInt(1, "))).toMatchObject({
      activeParameter: 1,
      signatures: [{ code: "randomInt(min: number, max: number): number" }],
    });
  });
});
