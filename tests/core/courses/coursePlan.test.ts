import { describe, expect, test } from "vitest";
import { parsePlan } from "../../../src/core/courses/coursePlan.ts";
import { codeOfStep, codeUnderComment } from "../../../src/core/courses/excerpt.ts";
import { isDone, viewOfPlan } from "../../../src/core/courses/planView.ts";
import { kindOf } from "../../../src/core/exercises/pack.ts";
import { printSteps } from "../../../src/core/plans/text.ts";
import { checkSameGame } from "../../../src/node/plans.ts";

const pack = (id, functionName, starter, helpers = []) => [
  id,
  {
    id,
    title: id,
    ...kindOf(functionName),
    starter,
    helpers: helpers.map((id) => ({ id })),
    solution: { kind: "open", source: "SECRET" },
  },
];
const packs = new Map([
  pack("dice/game", undefined, "// 0. Set up.\n\n// 1.2 Show it.\n", ["other/roll"]),
  pack("dice/rough", undefined, "// 1.2 Show it.\n"),
  pack("dice/warm-up", undefined, "// Say hello.\n"),
  pack("other/roll", "roll", "function roll(): number {\n  return 0;\n}\n\nconsole.log(roll());\n"),
]);

const PLAN = `text: Roll a die.
exercise: dice/game
drafts: [dice/rough]
steps:
  - { id: 0, text: Set up, listsVariables: true }
  - id: 1
    text: Take a turn
    steps:
      - { id: 1.1, text: Roll, exercise: other/roll }
      - { id: 1.2, text: Show it, variables: { face: what came up } }
  - id: 2
    text: Be polite
    steps:
      - { id: 2.1, text: Say hello, exercise: dice/warm-up }
`;
const parse = (text) => parsePlan(text, "plan.yaml", packs);

describe("a plan's file", () => {
  test.each([
    ["id: 1.2", "id: 1.3", 'plan.yaml:10:15: Steps are numbered in order, so this one is "1.2", not "1.3".'],
    ["id: 2\n", "id: 1\n", 'plan.yaml:11:9: Steps are numbered in order, so this one is "2", not "1".'],
    ["other/roll", "other/rol", 'plan.yaml:9:42: There is no exercise "other/rol".'],
    ["dice/rough", "dice/ruff", 'plan.yaml:3:10: There is no exercise "dice/ruff".'],
    ["dice/game", "other/roll", 'plan.yaml:2:11: "other/roll" is one function.'],
    ["    text: Be polite\n", "", 'plan.yaml:11:5: "text" is missing.'],
    ["Be polite", "Be polite\n    psuedo: bow", 'plan.yaml:13:13: Unrecognized key: "psuedo"'],
    ["Be polite", "Be polite\n    ideas: bow", "plan.yaml:13:12: ideas: "],
    ["Be polite", "Be: polite", "plan.yaml:12:11: "],
    [PLAN, "", "plan.yaml:1:1: "],
  ])("with %j as %j is refused at its line and column", (right, wrong, message) => {
    expect(() => parse(PLAN.replace(right, wrong))).toThrow(message);
  });

  test("becomes a list of steps with depths, which may count from 0 at any level", () => {
    const { sentence, steps } = parse(PLAN.replace("id: 2.1", "id: 2.0"));
    expect(sentence).toBe("Roll a die.");
    expect(steps.map(({ number }) => number)).toEqual(["0", "1", "1.1", "1.2", "2", "2.0"]);
    expect(printSteps(steps)).toBe("Set up\nTake a turn\n  Roll\n  Show it\nBe polite\n  Say hello");
  });

  test("tells step 1.10 from step 1.1", () => {
    const steps = Array.from({ length: 10 }, (_, index) => `{ id: 1.${index + 1}, text: Go }`);
    const plan = parse(`{ text: Go, exercise: dice/game, steps: [{ id: 1, text: Go, steps: [${steps}] }] }`);
    expect(plan.steps.at(-1).number).toBe("1.10");
  });
});

describe("a plan on a page", () => {
  const context = { course: "dice", packOf: (id) => packs.get(id), hrefOf: (id) => `/${id}` };
  const view = viewOfPlan(parse(PLAN), context);
  const step = (number) => view.steps.find((found) => found.number === number);

  test("leads from each leaf to its own exercise, or to the one that contains it", () => {
    expect(["1.1", "1.2", "2.1"].map((id) => step(id).exercise.href)).toEqual([
      "/other/roll",
      "/dice/game",
      "/dice/warm-up",
    ]);
  });

  test("holds starters and no solution", () => {
    expect(step("1.1").starter).toBe("function roll(): number {\n  return 0;\n}");
    expect(step("2.1").starter).toBe("// Say hello.");
    expect(JSON.stringify(view)).not.toContain("SECRET");
  });

  test("builds the game of what its exercise uses, from any course", () => {
    expect(view.game.main.id).toBe("dice/game");
    expect(view.game.functions.map(({ id }) => id)).toEqual(["other/roll"]);
  });

  test("gathers variables, and finds the drafts that name a step", () => {
    expect(step("0").variables).toEqual([{ name: "face", holds: "what came up", neededBy: "1.2" }]);
    expect(view.steps.filter(({ drafts }) => drafts.length > 0)).toEqual([step("1.2")]);
  });

  test.each([
    [["other/roll"], ["1.1"]],
    [["dice/warm-up"], ["2", "2.1"]],
    [["dice/game"], ["0", "1.2"]],
    [
      ["dice/game", "other/roll"],
      ["0", "1", "1.1", "1.2"],
    ],
  ])("with %j passed marks %j done", (passed, done) => {
    const steps = view.steps.filter((found) => isDone(view.steps, found, (id) => passed.includes(id)));
    expect(steps.map(({ number }) => number)).toEqual(done);
  });
});

describe("a step's code", () => {
  const game =
    "while (true) {\n  // 2.1 Read.\n  read();\n\n  // Step 2.2: count\n  if (x) {\n    n++;\n  }\n}\nend();";

  test("runs from its comment to the next step or the end of the block", () => {
    expect(codeUnderComment(game, "2.1")).toBe("// 2.1 Read.\nread();");
    expect(codeUnderComment(game, "2.2")).toBe("// Step 2.2: count\nif (x) {\n  n++;\n}");
    expect(codeUnderComment(game, "2")).toBeUndefined();
  });

  test("is the function without its test calls", () => {
    const step = { number: "1", namesExercise: true, exercise: { functionName: "roll" } };
    expect(codeOfStep("export const roll = () =>\n  4;\nroll();", step)).toBe(
      "export const roll = () =>\n  4;",
    );
  });
});

test("a course and its plan must name the same game", () => {
  const plan = parsePlan(PLAN, "plan.yaml", packs);
  expect(() => checkSameGame("dice", "dice/rough", plan)).toThrow(
    /dice\/course\.yaml: its game is "dice\/rough", but .* plan\.yaml is "dice\/game"/,
  );
  expect(() => checkSameGame("dice", "dice/game", plan)).not.toThrow();
  expect(() => checkSameGame("dice", undefined, plan)).not.toThrow();
  expect(() => checkSameGame("dice", "dice/game", undefined)).not.toThrow();
});
