import { defineChecks, range, type Tester, test } from "stepwise/checks";

/** Types answers that must be refused, then one that must be returned. Its length is the one asked for. */
function refuses(t: Tester, refused: readonly string[], accepted: string): void {
  t.play(
    function* (opening) {
      opening.expectQuestion();
      for (const answer of refused)
        (yield answer).expectQuestion(
          `It was asked for digits only, and exactly ${accepted.length} of them.`,
        );
      (yield accepted).expectReturn(accepted);
    },
    { args: [accepted.length] },
  );
}

export default defineChecks([
  test("A good answer is returned as a string", (t) => {
    for (const answer of ["123", "007", "444", "000"]) refuses(t, [], answer);
  }),
  test("Too few or too many digits are refused", (t) => {
    for (const answer of ["12", "1234", "0123", ""]) refuses(t, [answer], "456");
  }),
  test("Anything but digits is refused", (t) => {
    for (const answer of ["abc", "12x", "x12", "-12", "1.5", "1e2", "1 2"]) refuses(t, [answer], "789");
  }),
  test("It asks again as often as it takes", (t) =>
    refuses(t, Array(30).fill(["12", "abc", "", "1234"]).flat(), "905")),
  test("Any number of digits works", (t) => {
    for (const length of range(1, 10))
      refuses(t, ["5".repeat(length + 1), "5".repeat(length - 1)], "9876543210".slice(0, length));
  }),
]);
