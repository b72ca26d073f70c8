import { defineChecks, eachCase, range, type Test } from "stepwise/checks";

const REPLIES = ["it opens", "no such door"];

function tries(name: string, answers: readonly string[], reply: string, weight = 1): Test {
  return eachCase(name, answers, (t, answer) => t.run({ answers: [answer] }).expect(reply, REPLIES), {
    weight,
  });
}

export default defineChecks([
  tries("Doors 1 to 20 open", range(1, 20).map(String), "it opens", 2),
  tries("Other whole numbers are not doors", ["21", "0", "-3", "100"], "no such door"),
  tries("Decimals are not doors", ["2.5", "19.9"], "no such door"),
  tries("Words and empty answers are not doors", ["abc", ""], "no such door"),
]);
