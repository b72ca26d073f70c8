import { defineChecks, type Tester, test } from "stepwise/checks";

function answering(t: Tester, answers: readonly string[], expected: boolean): void {
  for (const answer of answers) {
    t.play(function* () {
      (yield answer).expectReturn(expected);
    });
  }
}

export default defineChecks([
  test("y means yes, and n means no", (t) => {
    answering(t, ["y"], true);
    answering(t, ["n"], false);
  }),
  test("Any answer that starts with y or Y means yes", (t) =>
    answering(t, ["Y", "yes", "YES", "Yeah!", "yellow", "y n", "yes, why not"], true)),
  test("Any other answer means no, and it asks only once", (t) => {
    answering(t, ["no", "N", "", "okay", "maybe", "no, yes", "sure", "z", "1", "true"], false);
    answering(t, [..."abcdefghijklmnopqrstuvwxzXZ0|,?[/^"], false);
  }),
]);
