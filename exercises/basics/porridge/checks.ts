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
]);
