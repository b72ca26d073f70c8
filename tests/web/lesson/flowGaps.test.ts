import { describe, expect, test } from "vitest";
import { ARROWS } from "../../../src/web/lesson/pictures/flowLayout.ts";
import {
  choicesFor,
  faultIn,
  GAPS,
  labelsFrom,
  RIGHT_LABELS,
  withHelp,
} from "../../../src/web/lesson/pictures/rules/gaps.ts";

const chartWith = (changes) => GAPS.map((box, at) => changes[box] ?? RIGHT_LABELS[at]);

const EVERY_CHART = GAPS.reduce(
  (charts, box) => charts.flatMap((chart) => choicesFor(box).map((label) => [...chart, label])),
  [[]],
);

describe("a completed flow chart", () => {
  test("passes only if it is the right one, of all that can be made", () => {
    expect(EVERY_CHART).toHaveLength(4 ** 4 * 5 ** 4);
    expect(EVERY_CHART.filter((chart) => !faultIn(chart))).toEqual([RIGHT_LABELS]);
  }, 60_000);

  test.each([
    [
      { explain: "Pick a secret", pick: "Explain the clues" },
      "Round 1 is over, and the player types “yes”. The game should ask for a guess. With your chart, it would explain the clues, then ask for a guess.",
    ],
    [
      { isValid: "Guesses left?" },
      "In round 1, the secret is 456. The player has made 1 guess, and types “12”. The game should ask for a guess. With your chart, it would say “Bagels”, then ask for a guess.",
    ],
    [
      { showAnswer: "Count the guess" },
      "In round 2, the secret is 789. The player has made 9 guesses, and types “123”. The game should say “Bagels”, then show the answer, then ask whether to play again. With your chart, it would say “Bagels”, then ask whether to play again.",
    ],
    [
      { isYes: "Guesses left?" },
      "Round 2 is over, and the player types “yes”. The game should ask for a guess. With your chart, it would end.",
    ],
    [
      { pick: "Count the guess" },
      "The player types “546”. Your chart reaches “Show its clues”, but it has not picked a secret.",
    ],
  ])("with %j is told the first turn that a player would see go wrong", (changes, message) => {
    expect(faultIn(chartWith(changes)).message).toBe(message);
  });

  test("is shown what each box did on the way", () => {
    expect(faultIn(chartWith({ count: "Pick a secret" })).path.map(({ says }) => says)).toEqual([
      "The player types “546”.",
      "Box C: 3 digits? Yes.",
      "Box D: Pick a secret: 789. The count is 0.",
      "Show its clues: “Bagels”",
      "Box E: Is it right? No.",
      "Box F: Guesses left? Yes.",
      "Ask for a guess.",
    ]);
  });

  test("goes astray only along arrows that are drawn", () => {
    const drawn = new Set(ARROWS.map(({ from, to }) => `${from} ${to}`));
    const taken = EVERY_CHART.filter((_, index) => index % 37 === 0).flatMap((chart) => {
      const path = faultIn(chart)?.path ?? [];
      return path.slice(1).map(({ box }, at) => `${path[at].box} ${box}`);
    });
    expect(taken.filter((arrow) => !drawn.has(arrow))).toEqual([]);
  });
});

test("a saved label that is missing, unknown or of the wrong shape is an empty box", () => {
  const saved = ["Pick a secret", "constructor", "Pick a secret", "Count the guess"].map((text) => ({
    text,
  }));
  expect(labelsFrom(saved)).toEqual(["Pick a secret", "", "", "Count the guess", "", "", "", ""]);
});

test("help puts the first wrong box right, and leaves the others", () => {
  const rest = { isYes: "3 digits?" };
  expect(withHelp(chartWith({ count: "", ...rest }))).toEqual({ box: "count", labels: chartWith(rest) });
  expect(withHelp(RIGHT_LABELS)).toBeUndefined();
});
