/** Lets a test stop at the turn that its rule is about. */
import type { RunOptions, Tester, Turn } from "stepwise/checks";

/** Types the answers, and gives the turn after the last, whether or not the program has ended. */
export function turnAfter(t: Tester, answers: readonly (string | number)[], options?: RunOptions): Turn {
  return t.play(function* (opening) {
    let turn = opening;
    for (const answer of answers) {
      turn.expectQuestion();
      turn = yield String(answer);
    }
    return turn;
  }, options);
}
