import { defineChecks, test } from "stepwise/checks";

const HOURS = 3 * 7 * 24;

export default defineChecks([
  test(
    "It prints the hours in 3 weeks",
    (t) => {
      const turn = t.run();
      const isUnlabelled = !turn.says("# hours") && turn.values("#").includes(HOURS);
      if (!isUnlabelled) turn.expectValue("# hours", HOURS);
    },
    { weight: 2 },
  ),
  test('It prints a number, and then the word "hours"', (t) => {
    const turn = t.run();
    if (!turn.says("# hours")) turn.expectValue("# hours", HOURS);
  }),
]);
