import { defineChecks, expectWholeNumber, range, test } from "stepwise/checks";

export default defineChecks([
  test("Every side can come up, and nothing else", (t) => {
    for (const sides of [6, 3, 20]) {
      t.expectAll(
        range(1, sides),
        (chance) => [expectWholeNumber(t.run({ args: [sides], chance }), 1, sides)],
        {
          rule: `rollDie(${sides}) should be able to return every number from 1 to ${sides}.`,
          mostTries: 500,
        },
      );
    }
  }),
  test("The die is fair", (t) => {
    t.expectEven(range(1, 3), (chance) => expectWholeNumber(t.run({ args: [3], chance }), 1, 3), {
      rule: "Each side should be as likely as the others.",
      tries: 900,
    });
  }),
]);
