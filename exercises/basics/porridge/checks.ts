import { defineChecks, type Tester, test } from "stepwise/checks";
import { expectOnly } from "../replies.ts";

const REPLIES = ["too cold", "just right", "too hot"];

function tastes(t: Tester, temperatures: readonly number[], reply: string): void {
  for (const degrees of temperatures) expectOnly(t.run({ answers: [`${degrees}`] }), reply, REPLIES);
}

export default defineChecks([
  test("Below 40 is too cold", (t) => tastes(t, [20, 39, 5, 0, -4, 39.5], "too cold")),
  test("From 40 to 60 is just right", (t) => tastes(t, [50, 40, 60, 41, 59], "just right")),
  test("Above 60 is too hot", (t) => tastes(t, [75, 61, 100, 60.5], "too hot")),
]);
