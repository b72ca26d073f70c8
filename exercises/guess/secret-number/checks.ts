import { defineChecks, expectWholeNumber, range, test } from "stepwise/checks";

export default defineChecks([
  test("The secret can be any whole number from 1 to 100, and nothing else", (t) => {
    t.expectAll(range(1, 100), (chance) => [expectWholeNumber(t.run({ chance }), 1, 100)], {
      rule: "Every whole number from 1 to 100 should have a chance, each time the function is called.",
      leastTries: 1000,
      mostTries: 20_000,
    });
  }),
]);
