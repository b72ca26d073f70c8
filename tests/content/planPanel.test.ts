import { describe, expect, test } from "vitest";
import { stepsAsOf, withoutAnswer } from "../../src/core/courses/planSoFar.ts";
import { viewOfPlan } from "../../src/core/courses/planView.ts";
import { growthOf, puzzleOf } from "../../src/core/lessons/planGrowth.ts";
import { loadPacks } from "../../src/node/packs.ts";
import { readPlan } from "../../src/node/plans.ts";
import { COURSES, LESSONS } from "../support/lessons.ts";

const packs = await loadPacks();

/** Each lesson of a course, with its plan as the built page shows it, once its puzzle is solved, and whole. */
function panelsOf(course) {
  const plan = readPlan(course, packs);
  if (!plan) return [];
  const lessons = LESSONS.filter((lesson) => lesson.course === course).map((lesson) => ({
    ...lesson,
    steps: lesson.data.steps,
    isOptional: lesson.data.optional,
  }));
  const whole = viewOfPlan(plan, { course, packOf: (id) => packs.get(id), hrefOf: String }).steps;
  const growth = growthOf(plan, lessons, course);
  return lessons.map((lesson, index) => {
    const solved = stepsAsOf(whole, growth, index);
    const puzzle = puzzleOf(course, lessons, index, (id) => packs.get(id).kind);
    const hasGame = lesson.exercises.includes(plan.exercise);
    return { ...lesson, hasGame, whole, solved, built: puzzle ? withoutAnswer(solved, puzzle) : solved };
  });
}

const PANELS = COURSES.flatMap(({ id }) => panelsOf(id)).filter(({ data }) => data.plan);
const panelAt = (path) => PANELS.find((panel) => panel.path === path);

/** The lines of the answer to each plan that a lesson asks for. */
function answersIn({ tags }) {
  return tags.flatMap(({ name, props }) => {
    if (name === "Order" && props.steps) return [props.steps.trim().split("\n")];
    const pack = name === "Exercise" ? packs.get(props.design ?? props.id) : undefined;
    if (pack?.kind === "plan") return [pack.solution.source.trim().split("\n")];
    return pack?.kind === "design" ? [pack.solution.source.match(/\/\/ \d.*/g)] : [];
  });
}

/** All that can be read in a panel, with every step opened. */
function linesIn(steps) {
  return steps.flatMap(({ text, pseudo = "", starter = "", ideas, variables }) => [
    text,
    ...`${pseudo}\n${starter}`.split("\n"),
    ...ideas,
    ...variables.map(({ name, holds }) => `${name} ${holds}`),
  ]);
}

const SMALL_WORDS = /^(a|an|and|as|for|if|in|is|it|its|of|or|the|to|that|rules?)$/;
function stemsOf(line) {
  const words = line.toLowerCase().match(/[a-z]+/g) ?? [];
  return new Set(words.filter((word) => !SMALL_WORDS.test(word)).map((word) => word.slice(0, 4)));
}

/** The lines of an answer that a panel says too, in nearly the same words. */
function givenAway(answer, steps) {
  const shown = linesIn(steps).map(stemsOf);
  return answer.filter((line) => {
    const stems = stemsOf(line);
    return shown.some((other) => 2 * stems.intersection(other).size > 0.6 * (stems.size + other.size));
  });
}

/** One or two lines, such as "Read a guess", tell nothing of a plan's order or nesting. */
const MOST_SHARED = 2;

describe("the plan beside a lesson does not give away that lesson's puzzles", () => {
  const puzzles = PANELS.flatMap((panel) => answersIn(panel).map((answer) => ({ ...panel, answer })));

  test.for(puzzles)("$path, $answer.0", ({ answer, built }) => {
    const lines = givenAway(answer, built);
    expect(lines.length, `The panel shows:\n${lines.join("\n")}`).toBeLessThanOrEqual(MOST_SHARED);
  });

  test("though the whole plan would", () => {
    const spoiled = puzzles.filter(({ answer, whole }) => givenAway(answer, whole).length > MOST_SHARED);
    expect(spoiled.map(({ path }) => path)).toEqual(
      expect.arrayContaining([
        "/basics/tiny-game/",
        "/basics/dragon-doors/",
        "/guess/keep-guessing/",
        "/guess/play-your-plan/",
        "/bagels/plan-a-round/",
      ]),
    );
  });
});

test.for(["/guess/one-sentence/", "/guess/keep-guessing/"])(
  "%s shows nothing of the limit, the list and the score that a later lesson thinks of",
  (path) => {
    const later = /none is left|seven|remain|count|record|list|score/i;
    expect(linesIn(panelAt(path).solved).join("\n")).not.toMatch(later);
    expect(linesIn(panelAt("/guess/play-your-plan/").solved).join("\n")).toMatch(later);
  },
);

test.for(PANELS.filter(({ hasGame }) => hasGame))("the plan is whole by the game in $path", (panel) => {
  expect(linesIn(panel.solved)).toEqual(linesIn(panel.whole));
});
