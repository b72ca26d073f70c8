import { type Chance, defineChecks, eachCase, range, type Tester, test } from "stepwise/checks";
import { expectFair, expectRepeats, rangeTests, wholeNumbers } from "../../draws.ts";

const between = (min: number, max: number, rule: string) => wholeNumbers(min, max, [min, max], rule);
const RANGES = (
  [
    [1, 6],
    [0, 1],
    [10, 13],
    [-2, 1],
    [-9, -5],
    [5, 5],
    [0, 0],
    [900, 1200],
    [-731, -720],
    [-1, 0],
    [0, 9],
    [1, 100],
  ] as const
).map(([min, max]) =>
  between(
    min,
    max,
    `randomInt(${min}, ${max}) should be able to give every whole number from ${min} to ${max}.`,
  ),
);

const draw = (t: Tester, min: number, max: number, chance: Chance): number =>
  Math.floor(Number(t.run({ args: [min, max], chance }).value));

export default defineChecks([
  ...rangeTests(RANGES, "min", "max", 20),
  test("A range of thousands is covered too", (t) => {
    const parts = (value: number): string[] => [
      `A number ending in ${value % 10}`,
      `A number from ${value - (value % 2000)} to ${value - (value % 2000) + 1999}`,
    ];
    const rule = "randomInt(0, 19999) should reach all of its range.";
    const every = range(0, 9).flatMap((index) => parts(index * 2001));
    t.expectAll(every, (chance) => parts(draw(t, 0, 19_999, chance)), {
      rule,
      leastTries: 10,
      mostTries: 500,
    });
  }),
  eachCase(
    "The numbers that come up are equally likely",
    [
      [1, 6, 3000],
      [-1, 1, 1000],
    ],
    (t, [min, max, tries]) =>
      expectFair(
        t,
        between(min, max, `randomInt(${min}, ${max}) should give each of its numbers the same chance.`),
        tries,
      ),
  ),
  test("One call does not depend on the call before", (t) => {
    const rule = "One call of randomInt(1, 6) should not depend on the call before.";
    expectRepeats(t, between(1, 6, rule));
  }),
]);
