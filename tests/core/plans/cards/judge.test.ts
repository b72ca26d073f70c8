import { describe, expect, test } from "vitest";
import { firstFailure } from "../../../../src/core/checks/report.ts";
import { publicPack } from "../../../../src/core/exercises/seal.ts";
import { tracedProgram } from "../../../../src/core/plans/cards/compile.ts";
import { readPlan } from "../../../../src/core/plans/cards/meaning.ts";
import { readTrace } from "../../../../src/core/plans/cards/trace.ts";
import { loadTools } from "../../../../src/node/tools.ts";
import { planText } from "../../../support/plans.ts";
import { packOf, play } from "../../../support/programs.ts";

const pack = await packOf("guess/plan");
if (pack.kind !== "plan") throw new Error("guess/plan is not a plan exercise.");
const { check, recorder } = await loadTools();

const READY = "Pick the secret|Set the count to 0|Start an empty list";
const REPEAT = "Repeat while the guess is wrong and guesses are left";
const TAKE = " Read a guess| Add 1 to the count| Add the guess to the list";
const HINT =
  " If the guess is too low|  Say too low| If the guess is too high|  Say too high| If the guess is right|  Say you got it";
const END = "Show the list|If the guess is wrong| Tell the secret|Give the score";
const RIGHT = [READY, REPEAT, TAKE, HINT, END].join("|");

function edited(from: string, to: string) {
  expect(RIGHT).toContain(from);
  return planText(RIGHT.replace(from, to));
}

describe("a plan that works passes", () => {
  test.each([
    [
      "with a name that reads like a choice",
      "If the guess is wrong| Tell",
      "If they lost| If the guess is wrong|  Tell",
    ],
    ["with a card as the name of its own steps", "Show the list", "Show the list| Show the list"],
    [
      "with a blank step before an Otherwise",
      " If the guess is right|",
      " | Otherwise if the guess is right|",
    ],
    ["with commas and quotation marks", "Say too low", 'Say: "Too low!"'],
    [
      "with steps that are never reached",
      "Give the score",
      "Give the score|If the guess is right and the guess is wrong| Read a guess",
    ],
  ])("%s", async (_, from, to) => {
    expect(await check(pack, edited(from, to))).toMatchObject({ verdict: "pass", score: 1, notes: [] });
  });

  test.each([
    [
      " Add 1 to the count",
      "  Add 1 to the count",
      "Step 4.1 (“Read a guess”) is a card, so it needs no smaller steps.",
    ],
    [
      "Show the list",
      "If the guess is right|Show the list",
      "Step 5 (“If the guess is right”) has no steps under it.",
    ],
    ["Show the list", "When it is over| Show the list", "Step 5 (“When it is over”) is only a name"],
  ])("and is told what is odd about it: %s", async (from, to, note) => {
    expect(await check(pack, edited(from, to))).toMatchObject({
      verdict: "pass",
      notes: [expect.stringContaining(note)],
    });
  });
});

test.each([
  ["Pick the secret|", "", "3.4", "needed the secret, but no step had set the secret yet.\nAdd a step"],
  [
    " Read a guess| Add 1 to the count| Add the guess to the list",
    " Add the guess to the list| Read a guess",
    "4.1",
    "Step 4.2 (“Read a guess”) sets it, but that comes later.",
  ],
  [
    "Set the count to 0",
    "If the guess is right| Set the count to 0",
    "4",
    "Step 2.1 (“Set the count to 0”) is under step 2",
  ],
  [" Read a guess", " Pick the secret| Read a guess", "4.1", "It is inside step 4"],
  [" Read a guess", " Set the count to 0| Read a guess", "4.1", "the count was 1, but it should have been 7"],
  [TAKE, " Read a guess| Add the guess to the list", "4", "was the last to change the count"],
  [REPEAT, "Repeat", "4", "There is none inside it."],
  [REPEAT, "Repeat while the guess is wrong|Repeat", "4", "has no steps under it"],
  [REPEAT, "Repeat while the guess is wrong| Say too low|Repeat", "4", "went around again and again"],
  [
    REPEAT,
    "Repeat until the guess is wrong",
    "4",
    "that repeat did not go on, because the answer to its question was yes",
  ],
  [REPEAT, "While the guess is wrong", "4", "Start it with “Repeat while”."],
  [REPEAT, `${REPEAT} or the guess is too low`, "4", "but not with both"],
  [REPEAT, "Repeat 7 times", "4", "A repeat is “Repeat” alone"],
  [
    " Add 1 to the count",
    " Stop repeating| Add 1 to the count",
    "4.2",
    "It is under no “If”, so it does that every time.",
  ],
  ["Show the list", "Stop repeating", "5", "is not inside a repeat, so it has nothing to stop"],
  ["Show the list", "Otherwise| Show the list", "5", "has no “If” to belong to"],
  ["Show the list", "Show list", "5", "If you meant the card “Show the list”"],
  [
    "If the guess is wrong| Tell the secret",
    "If the guess is wrong, tell the secret",
    "6",
    "put what happens in a step under it",
  ],
  [
    " If the guess is too high|  Say too high",
    " Else|  Say too high",
    "4.5",
    "Write “Otherwise” alone on its line",
  ],
  ["|Give the score", "", "6", "No step in the plan says “Your score is 7”"],
  ["Show the list", "Show the list|Read a guess", "6", "the game should have ended"],
  ["Pick the secret", "Say you got it|Pick the secret", "1", "the game should not say that here"],
])("a failure names its step: %s → %s", async (from, to, number, words) => {
  const source = edited(from, to);
  const failure = firstFailure(await check(pack, source));
  expect(failure?.message).toContain(words);
  expect(readPlan(source, pack.deck).find(({ line }) => line === failure?.line)?.number).toBe(number);
});

test("a plan of coarse cards plays its game, and earns nothing until they are opened", async () => {
  const report = await check(pack, planText("Get ready|Take guesses|Show how it went"));
  expect(report).toMatchObject({ verdict: "fail", score: 0, notes: ["The game works so far."] });
  expect(report.tests.filter(({ passed }) => !passed)).toMatchObject([
    { name: "Every step is refined into cards", line: 1 },
  ]);
});

test("one slip costs only the tests about it", async () => {
  const { score, tests } = await check(pack, edited("|If the guess is wrong| Tell the secret", ""));
  expect(tests.filter(({ passed }) => !passed).map(({ name }) => name)).toEqual([
    "A player who loses is told the secret",
  ]);
  expect(score).toBeCloseTo(1 - 1 / tests.length);
});

test("what the starter already passes earns nothing", async () => {
  const starter = edited("|If the guess is wrong| Tell the secret|Give the score", "");
  const repair = { ...pack, starter, hash: "repair" };
  const scores = [];
  for (const source of [starter, edited("|If the guess is wrong| Tell the secret", ""), planText(RIGHT)])
    scores.push((await check(repair, source)).score);
  expect(scores).toEqual([0, expect.closeTo(1 / 2), 1]);
});

test("a value that no step uses is pointed out", async () => {
  const { notes } = await check(pack, planText("Start an empty list|Pick the secret|Tell the secret"));
  expect(notes).toEqual(["Step 1 (“Start an empty list”) sets the list, which no step uses."]);
});

test.each([
  ["", "no steps yet"],
  ["Step\n".repeat(201), "room for 200 steps"],
  [Array.from({ length: 13 }, (_, depth) => `${" ".repeat(depth)}Step`).join("\n"), "room for 12 levels"],
  ["x".repeat(100_001), "room for 100,000 characters"],
])("a plan past a limit is refused: %#", async (source, words) => {
  expect(await check(pack, source)).toMatchObject({
    verdict: "fail",
    score: 0,
    tests: [{ message: expect.stringContaining(words) }],
  });
});

test("a learner's words stay words", async () => {
  const hostile = `"); console.log("You got it!"); // */ \${secret} \``;
  expect((await check(pack, edited("Show the list", `${hostile}| Show the list`))).verdict).toBe("pass");
  const steps = readPlan(planText(hostile), pack.deck);
  const { entries } = await play(tracedProgram(steps, pack.deck));
  expect(readTrace(entries, steps).entries).toEqual([
    { kind: "print", text: `(Not refined yet: ${hostile})` },
  ]);
});

test("with a sealed solution, the verdict is the same and the message has no code in it", async () => {
  const sealed = publicPack({ ...pack, solution: { ...pack.solution, kind: "sealed" } }, recorder());
  const source = edited(" Add 1 to the count", " Tell the secret| Add 1 to the count");
  const [open, shown] = [await check(pack, source), await check(sealed, source)];
  expect(shown.score).toBe(open.score);
  expect(firstFailure(shown)?.message).toMatch(
    /the plan should not say "number was".*Step 4.2 \(“Tell the secret”\) said that/,
  );
  expect(firstFailure(shown)?.message).not.toMatch(/loop|program/);
});

test("a failure's replay plays the conversation that it shows, step by step", async () => {
  const source = edited("|If the guess is wrong| Tell the secret", "");
  const failure = firstFailure(await check(pack, source));
  const steps = readPlan(source, pack.deck);
  const { entries } = await play(tracedProgram(steps, pack.deck), {
    helpers: pack.helpers,
    ...failure?.replay,
  });
  const trace = readTrace(entries, steps);
  expect(trace.entries).toEqual(failure?.dialogue);
  expect(trace.events.filter(({ step }) => step === 3).map(({ answer }) => answer)).toEqual([
    ...Array(7).fill(true),
    false,
  ]);
  expect(trace.events.at(-1)).toMatchObject({ card: "Give the score", values: { count: 7 } });
});
