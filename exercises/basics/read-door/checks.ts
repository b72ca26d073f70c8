import { defineChecks, type Tester, test } from "stepwise/checks";
import { expectRefusal } from "../replies.ts";

function reads(t: Tester, refused: readonly string[], door: number): void {
  t.play(function* (opening) {
    opening.expectQuestion();
    for (const answer of refused) {
      const turn = yield answer;
      turn.expectQuestion("That is not 1, 2 or 3.");
      expectRefusal(opening, turn, "no such door");
    }
    const last = yield String(door);
    last.expectReturn(door);
    if (last.says("no such door")) last.should("accept that door", 'said "no such door"');
  });
}

export default defineChecks([
  test("A real door is returned as a number", (t) => {
    for (const door of [2, 1, 3]) reads(t, [], door);
  }),
  test("Anything else is asked again", (t) => {
    reads(t, ["7"], 2);
    reads(t, ["0", "4", "abc", "", "2.5", "-1", "12"], 3);
  }),
]);
