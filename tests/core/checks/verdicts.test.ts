import { describe, expect, it } from "vitest";
import { fullMessage } from "../../../src/core/checks/report.ts";
import { loadTools } from "../../../src/node/tools.ts";
import { checked, packOf, play, solutionWith } from "../../support/programs.ts";

const SECRET = "chooseSecretNumber()";
const HINT = 'guess < secret ? "Too low" : guess > secret ? "Too high" : "You got it!"';
const getHint = (body: string) => `function getHint(guess: number, secret: number) {\n${body}\n}`;

describe("a right game passes", () => {
  it.each<[string, ...[string | RegExp, string][]]>([
    ["with the secret shifted", [SECRET, "randomInt(0, 99) + 1"]],
    ["with the secret from two draws", [SECRET, "10 * randomInt(0, 9) + randomInt(1, 10)"]],
    ["with the secret from a sum", [SECRET, "randomInt(1, 50) + randomInt(0, 50)"]],
    [
      "with the secret from a random number's digits",
      [SECRET, "Number(String(Math.random()).slice(4, 6)) + 1"],
    ],
    [
      "with digits in its prompt",
      [
        /$/,
        '\nfunction readGuess() { let g; do g = Number(prompt("Guess (1-100): ")); while (!(Number.isInteger(g) && g > 0 && g < 101)); return g; }',
      ],
    ],
    [
      "with key phrases in other sentences",
      [
        "getHint(guess, secret)",
        'guess < secret ? "Your guess is too low" : guess > secret ? "Your number was too high" : "You got it"',
      ],
      ["// 3. List", 'if (!won) console.log("You used up all your guesses");\n//'],
    ],
    [
      "with every local name changed",
      [/\bguesses\b(?!:| )|(?<=const )guesses/g, "a"],
      [/\bsecret\b/g, "b"],
      [/\bwon\b/g, "c"],
      [/guessesMade/g, "d"],
    ],
    [
      "with the guesses in a table",
      [/console.log\(`Your guesses.*/, 'console.log("Your guesses"); console.table(guesses);'],
    ],
  ])("%s", async (_name, ...edits) => {
    expect((await checked("guess/game", await solutionWith("guess/game", ...edits))).failure).toBeUndefined();
  });
});

describe("a failure", () => {
  it("names the range of a secret that can be 101", async () => {
    const { failure } = await checked(
      "guess/game",
      await solutionWith("guess/game", [SECRET, "randomInt(1, 101)"]),
    );
    expect(failure?.message).toMatch(/above 100.*from 1 to 100/);
  });

  it("gives the looping line, even inside try", async () => {
    const { failure } = await checked(
      "guess/hint",
      getHint(`try {\n  while (true) {}\n} catch {}\nreturn ${HINT};`),
    );
    expect(failure).toMatchObject({ line: 3, problem: { kind: "endless" } });
    expect((await checked("guess/hint", getHint(`return ${HINT};`))).verdict).toBe("pass");
  });

  it.each([
    [`console.log(${HINT});`, /printed "Too low" and returned nothing/],
    [`console.log(${HINT}); return "";`, /returned ""\. It printed the right answer\. Printing only/],
    [`return (${HINT}).toLowerCase();`, /Only the capital letters differ/],
    [`return (${HINT}) + " ";`, /Only the spacing differs/],
    [`return [${HINT}];`, /Only the type differs: it must be a string, not an array/],
    [`prompt(); return ${HINT};`, /should ask nothing/],
  ])("says what is wrong with %s", async (body, message) => {
    expect((await checked("guess/hint", getHint(body))).failure?.message).toMatch(message);
  });

  it("is shrunk to the smallest case", async () => {
    const { failure } = await checked(
      "guess/hint",
      getHint(`if (guess > 60 && guess < 90) return "";\nreturn ${HINT};`),
    );
    expect(failure).toMatchObject({ tried: "getHint(61, 1)", expected: '"Too high"', actual: '""' });
  });

  it("says when a call fails only after earlier ones", async () => {
    const { failure } = await checked(
      "guess/hint",
      `let all = "";\n${getHint(`all += ${HINT};\nreturn all;`)}`,
    );
    expect(failure?.message).toMatch(/left over from earlier calls/);
  });

  it("shows the conversation up to its turn, and can be replayed", async () => {
    const source = await solutionWith("guess/read-guess", ["guess > HIGHEST", "guess > 101"]);
    const { failure } = await checked("guess/read-guess", source);
    expect(failure && fullMessage(failure)).toMatch(
      /should have asked again, but it returned 101[\s\S]*\| Take a guess: 101$/,
    );
    expect((await play(source, failure?.replay)).entries).toEqual(failure?.dialogue);
  });
});

describe("a file with no function to test", () => {
  it.each([
    ["\nfunction getHint( {", /^Line 2: /],
    ["function gethint() {}", /did you mean getHint/],
    ["function main() {\n  function getHint() {}\n}", /^Line 2: getHint is inside main/],
    ["", /no function called getHint/],
  ])("%j has one failed test", async (source, message) => {
    const { tests, score } = await checked("guess/hint", source);
    expect([score, tests]).toEqual([
      0,
      [expect.objectContaining({ passed: false, message: expect.stringMatching(message) })],
    ]);
  });
});

describe("the score", () => {
  it("is 0 for a constant", async () => {
    const { score, tests } = await checked("guess/hint", getHint('return "Too low";'));
    expect([score, tests[0]?.byLuck]).toEqual([0, true]);
  });

  it("is what the tests earn", async () => {
    expect(
      (await checked("guess/hint", getHint('return guess < secret ? "Too low" : "Too high";'))).score,
    ).toBe(3.75 / 5);
  });
});

it("mentions leftover test calls and debug prints, and passes", async () => {
  const source = `${getHint(`console.log(guess);\nreturn ${HINT};`)}\nconsole.log(getHint(1, 2));\nprompt();\nwhile (true) {}`;
  const { verdict, notes } = await checked("guess/hint", source);
  expect(verdict).toBe("pass");
  expect(notes.join("\n")).toMatch(/Line 6 .*question.\nLine 7 .*\n.*outside getHint.*\nWhat getHint prints/);
});

it("gives a fault, and no grade, when a check throws", async () => {
  const pack = await packOf("guess/hint");
  const bundle = 'module.exports.default = { tests: [{ name: "a", run() { throw new Error("oops"); } }] };';
  const checks = { kind: "code", bundle };
  const report = await (await loadTools()).check({ ...pack, hash: "broken", checks }, pack.solution.source);
  expect(report).toMatchObject({ verdict: "fault", tests: [{ message: expect.stringContaining("oops") }] });
});
