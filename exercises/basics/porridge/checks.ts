import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { expectOnly } from "../replies.ts";

const REPLIES = ["too cold", "just right", "too hot"];

function tastes(name: string, temperatures: readonly number[], reply: string): Test {
  return eachCase(name, temperatures, (t, degrees) =>
    expectOnly(t.run({ answers: [`${degrees}`] }), reply, REPLIES),
  );
}

export default defineChecks([
  tastes("Below 40 is too cold", [20, 39, 5, 0, -4, 39.5], "too cold"),
  tastes("From 40 to 60 is just right", [50, 40, 60, 41, 59], "just right"),
  tastes("Above 60 is too hot", [75, 61, 100, 60.5], "too hot"),
  eachCase(
    "It asks once, and gives one of the three replies",
    ["20", "50", "75"],
    (t, answer) => {
      const turn = t.run({ answers: [answer] });
      if (!REPLIES.some((reply) => turn.says(reply)))
        turn.should('say "too cold", "just right" or "too hot"');
    },
    { weight: 1.5 },
  ),
]);
