import { any, type Chance, defineChecks, expectWholeNumber, range, type Tester, test } from "stepwise/checks";

function draw(t: Tester, min: number, max: number, chance: Chance): number {
  return expectWholeNumber(t.run({ args: [min, max], chance }), min, max);
}

function coversRange(t: Tester, min: number, max: number): void {
  const rule = `randomInt(${min}, ${max}) should be able to give every whole number from ${min} to ${max}.`;
  t.expectAll(range(min, max), (chance) => [draw(t, min, max, chance)], { rule, leastTries: 12 });
}

export default defineChecks([
  test("randomInt(1, 6) rolls a die", (t) => coversRange(t, 1, 6)),

  test("The range can start anywhere, below zero too", (t) => {
    coversRange(t, 0, 1);
    coversRange(t, 10, 13);
    coversRange(t, -2, 1);
    coversRange(t, -9, -5);
  }),

  test("Any range works, from one number to thousands", (t) => {
    coversRange(t, 5, 5);
    coversRange(t, 0, 0);
    coversRange(t, 900, 1200);
    const parts = (value: number): string[] => [
      `A number ending in ${value % 10}`,
      `A number from ${value - (value % 2000)} to ${value - (value % 2000) + 1999}`,
    ];
    const rule = "randomInt(0, 19999) should reach all of its range.";
    t.expectAll(
      range(0, 9).flatMap((index) => parts(index * 2001)),
      (chance) => parts(draw(t, 0, 19_999, chance)),
      { rule, leastTries: 10 },
    );
    t.forAll(
      any.tuple(any.integer(-1000, 1000), any.integer(0, 12)),
      ([min, more]) => coversRange(t, min, min + more),
      15,
    );
  }),

  test("Every number is equally likely", (t) => {
    const ranges = [
      { min: 1, max: 6, tries: 3000 },
      { min: -1, max: 1, tries: 1000 },
    ];
    for (const { min, max, tries } of ranges) {
      const rule = `randomInt(${min}, ${max}) should give each of its numbers the same chance.`;
      t.expectEven(range(min, max), (chance) => draw(t, min, max, chance), { rule, tries });
    }
    const twice = ({ seed }: Chance): string =>
      `${draw(t, 0, 1, { seed })} then ${draw(t, 0, 1, { seed: -seed })}`;
    const rule = "One call of randomInt(0, 1) should not depend on the call before.";
    t.expectEven(["0 then 0", "0 then 1", "1 then 0", "1 then 1"], twice, { rule, tries: 400 });
  }),
]);
