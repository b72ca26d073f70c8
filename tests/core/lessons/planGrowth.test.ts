import { describe, expect, test } from "vitest";
import { parsePlan } from "../../../src/core/courses/coursePlan.ts";
import { stepsAsOf, withoutAnswer } from "../../../src/core/courses/planSoFar.ts";
import { isDone, viewOfPlan } from "../../../src/core/courses/planView.ts";
import { growthOf, puzzleOf } from "../../../src/core/lessons/planGrowth.ts";

const KINDS = {
  "dice/game": "program",
  "dice/roll": "program",
  "dice/plan": "plan",
  "dice/design": "design",
};
const packs = new Map(
  Object.entries(KINDS).map(([id, kind]) => [
    id,
    { id, kind, title: id, starter: "// 1.2 Show it.\n", helpers: [], solution: { kind: "open" } },
  ]),
);

const PLAN = `text: Roll a die.
exercise: dice/game
steps:
  - { id: 0, text: Set up, listsVariables: true }
  - id: 1
    text: Take three turns
    roughText: Take a turn
    finishedIn: third
    steps:
      - { id: 1.1, text: Roll, exercise: dice/roll, pseudo: pick 1 to 6 }
      - { id: 1.2, text: Show it, variables: { face: what came up } }
  - { id: 2, text: Say goodbye }
`;
const plan = parsePlan(PLAN, "plan.yaml", packs);
const whole = viewOfPlan(plan, { course: "dice", packOf: (id) => packs.get(id), hrefOf: String }).steps;

const tag = (name, props) => ({ name, props });
const exercise = (id) => tag("Exercise", { id });
const ORDER = tag("Order", { id: "turn", steps: "Roll\nShow it" });
const lesson = (slug, steps, tags = [], isOptional = false) => ({
  slug,
  path: slug,
  steps,
  tags,
  isOptional,
});
const LESSONS = [
  lesson("first", ["0", "1.1"]),
  lesson("second", [], [exercise("dice/roll")]),
  lesson("third", ["1.2"]),
  lesson("last", []),
];
const asOf = (index, lessons = LESSONS) => stepsAsOf(whole, growthOf(plan, lessons, "plan.yaml"), index);
const textsOf = (steps) => steps.map(({ text }) => text);

describe("a course's plan", () => {
  test("shows a step from the first lesson that works on it or inside it, and the rest in the last lesson", () => {
    expect(asOf(-1)).toEqual([]);
    expect(textsOf(asOf(0))).toEqual(["Set up", "Take a turn", "Roll"]);
    expect(textsOf(asOf(2))).toEqual(["Set up", "Take three turns", "Roll", "Show it"]);
    expect(asOf(3)).toEqual(whole.map((step) => ({ ...step, isRough: false })));
  });

  test("keeps a step's details for the lesson that writes it, and its variables out of step 0 until then", () => {
    expect([0, 1].map((index) => asOf(index)[2].pseudo)).toEqual([undefined, "pick 1 to 6"]);
    expect([1, 2].map((index) => asOf(index)[0].variables.length)).toEqual([0, 1]);
  });

  test("finishes a step that no lesson lists with the last of its smaller steps", () => {
    const unsaid = parsePlan(PLAN.replace("    finishedIn: third\n", ""), "plan.yaml", packs);
    expect(growthOf(unsaid, LESSONS, "plan.yaml")["1"]).toMatchObject({ named: 0, finished: 2 });
  });

  test("shows the steps under a lesson's PlanTree", () => {
    const lessons = LESSONS.with(0, lesson("first", [], [tag("PlanTree", { step: "1" })]));
    expect(textsOf(asOf(0, lessons))).toEqual(["Take a turn", "Roll", "Show it"]);
  });

  test("does not call a step done when only the part of it that is shown is done", () => {
    const steps = asOf(1);
    expect(steps.map((step) => isDone(steps, step, (id) => id === "dice/roll"))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("is refused when a step is finished in a lesson that is not there", () => {
    expect(() => asOf(0, LESSONS.slice(0, 2))).toThrow(
      'plan.yaml: step 1 is finished in "third", but the lessons are first, second.',
    );
  });
});

describe("a lesson's puzzle", () => {
  const puzzleIn = (steps, tags) =>
    puzzleOf(
      "dice",
      [lesson("a", steps, tags), lesson("b", []), lesson("c", [], [], true)],
      0,
      (id) => KINDS[id],
    );

  test.each([
    ["an Order about one step", ["1.1", "1.2"], [ORDER], ["Set up", "Take three turns", "Say goodbye"]],
    ["an Order about several", ["1.1", "2"], [ORDER], []],
    ["a plan exercise in a lesson with no steps", [], [exercise("dice/plan")], []],
    ["a design", ["2"], [exercise("dice/design")], []],
    [
      "the design that a game begins with",
      ["2"],
      [tag("Exercise", { id: "dice/game", design: "dice/design" })],
      [],
    ],
  ])("closes the answer to %s", (_, steps, tags, left) => {
    const shown = withoutAnswer(whole, puzzleIn(steps, tags));
    expect(textsOf(shown)).toEqual(left);
    expect(shown.flatMap(({ variables }) => variables)).toEqual([]);
  });

  test("is neither an Order of code nor one in a lesson that works on no step", () => {
    expect(puzzleIn(["1"], [tag("Order", { id: "code" }), exercise("dice/game")])).toBeUndefined();
    expect(puzzleIn([], [ORDER])).toBeUndefined();
  });

  test("is left behind by a later exercise or a later lesson, but not by an optional one", () => {
    expect(
      puzzleIn(["1"], [exercise("dice/roll"), ORDER, exercise("dice/plan"), exercise("dice/game")]),
    ).toEqual({
      step: "1",
      orders: ["dice/turn"],
      exercises: ["dice/plan"],
      laterExercises: ["dice/game"],
      laterLessons: ["b"],
    });
  });
});
