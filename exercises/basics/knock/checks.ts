import { defineChecks, type Tester, test } from "stepwise/checks";
import { affirms, expectOnly, expectRefusal } from "../replies.ts";

function knocks(t: Tester, wrongWords: readonly string[]): void {
  t.play(function* (opening) {
    opening.expectQuestion();
    for (const word of wrongWords) {
      const turn = yield word;
      turn.expectQuestion("That is not the password.");
      expectRefusal(opening, turn, "try again");
      if (affirms(turn, "come in")) turn.should("keep the door shut", 'said "come in"');
    }
    const last = yield "sesame";
    last.expectEnd();
    expectOnly(last, "come in", ["try again"]);
  });
}

export default defineChecks([
  test("sesame gets you in at once", (t) => knocks(t, [])),
  test("It asks as often as it takes", (t) => {
    knocks(t, ["please"]);
    knocks(t, ["please", "hello", "", "ses", "sesames", "open sesame", ...Array(20).fill("open")]);
  }),
]);
