import { defineChecks, show, type Turn, test } from "stepwise/checks";
import { ALPHABET } from "../letters.ts";

function flagsIn(turn: Turn): unknown[] {
  if (!Array.isArray(turn.value)) return turn.should("return an array", `returned ${show(turn.value)}`);
  if (turn.value.length === 0) turn.should("return 26 flags", "returned 0");
  return turn.value;
}

export default defineChecks([
  test("The array has 26 flags", (t) => {
    const turn = t.run();
    const { length } = flagsIn(turn);
    if (length !== ALPHABET.length) turn.should("return 26 flags", `returned ${length}`);
  }),
  test("Every flag is false", (t) => {
    const turn = t.run();
    const flags = flagsIn(turn);
    const index = flags.findIndex((flag) => flag !== false);
    if (index >= 0) turn.should("make every flag false", `left ${show(flags[index])} at index ${index}`);
  }),
  test("A second call gives a new array, just like the first", (t) => {
    const [first, second] = [flagsIn(t.run()), t.run()];
    second.expectNew();
    if (show(second.value) !== show(first))
      second.shouldReturn(
        "the same flags as the first call",
        "That was the second call. Make the array inside the function.",
      );
  }),
]);
