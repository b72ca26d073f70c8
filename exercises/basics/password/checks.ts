import { defineChecks, eachCase, type Tester, type Turn, test } from "stepwise/checks";
import { expectOnly } from "../replies.ts";

const REPLIES = ["come in", "go away"];
const OTHERS = ["please", "dragon", "ses", "sesames", "open sesame", ""];

const say = (t: Tester, word: string): Turn => t.run({ answers: [word] });

export default defineChecks([
  test("sesame gets you in", (t) => expectOnly(say(t, "sesame"), "come in", REPLIES)),
  eachCase("Any other answer is sent away", OTHERS, (t, word) =>
    expectOnly(say(t, word), "go away", REPLIES),
  ),
  eachCase('It asks once, and then says "come in" or "go away"', ["sesame", "please"], (t, word) => {
    const turn = say(t, word);
    if (!REPLIES.some((reply) => turn.says(reply))) turn.should('say "come in" or "go away"');
  }),
]);
