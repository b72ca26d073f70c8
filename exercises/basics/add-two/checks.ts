import { defineChecks, test } from "stepwise/checks";

export default defineChecks([
  test("It adds the two bags", (t) => {
    for (const [first, second] of [
      [12, 30],
      [5, 5],
      [0, 7],
      [250, 999],
    ] as const) {
      t.run({ answers: [`${first}`, `${second}`] }).expectValue("total is #", first + second);
    }
  }),
]);
