import { any, defineChecks, type Tester, test } from "stepwise/checks";

/** Types answers that must be refused, then one that must be returned. */
function refuses(t: Tester, refused: readonly string[], accepted: number): void {
  t.play(function* (opening) {
    opening.expectQuestion();
    for (const answer of refused) {
      const turn = yield answer;
      turn.expectQuestion("That answer is not a whole number from 1 to 100.");
      turn.expectReply("Print a message, so that the player knows why.");
    }
    (yield String(accepted)).expectReturn(accepted);
  });
}

function refusesEach(t: Tester, answers: readonly string[]): void {
  for (const [index, answer] of answers.entries()) refuses(t, [answer], 20 + index);
}

const badAnswer = any.oneOf("abc", "", "0", "101", "-3", "3.5", "12abc");

export default defineChecks([
  test("A good answer is returned as a number", (t) => {
    for (const answer of [50, 7, 1, 100]) refuses(t, [], answer);
    t.forAll(any.integer(1, 100), (answer) => refuses(t, [], answer), 300);
  }),
  test("A number outside 1 to 100 is refused", (t) =>
    refusesEach(t, ["101", "0", "-3", "-1", "999", "1000"])),
  test("Words and empty answers are refused", (t) =>
    refusesEach(t, ["abc", "", "ten", "?", "NaN", "q", "quit", "exit", "help"])),
  test("Decimals and half-numbers are refused", (t) =>
    refusesEach(t, ["3.5", "12abc", "0.5", "99.9", "abc12", "1a2", "3,5", "5 0", "50%"])),
  test("It asks again as often as it takes", (t) => {
    t.forAll(any.tuple(any.array(badAnswer, 2, 6), any.integer(1, 100)), ([bad, good]) =>
      refuses(t, bad, good),
    );
    for (const end of [1, 100]) refuses(t, ["abc"], end);
    refuses(t, Array(120).fill("abc"), 64);
  }),
]);
