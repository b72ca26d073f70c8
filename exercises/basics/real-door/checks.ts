import { defineChecks, range, type Tester, test } from "stepwise/checks";

const REPLIES = ["it opens", "no such door"];

function tries(t: Tester, answers: readonly string[], reply: string): void {
  for (const answer of answers) t.run({ answers: [answer] }).expect(reply, REPLIES);
}

export default defineChecks([
  test("Doors 1 to 20 open, and no others", (t) => {
    tries(t, range(1, 20).map(String), "it opens");
    tries(t, ["21", "0", "-3", "100"], "no such door");
  }),
  test("Decimals and words are not doors", (t) => tries(t, ["2.5", "abc", "19.9", ""], "no such door")),
]);
