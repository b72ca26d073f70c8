import { defineChecks, show, test } from "stepwise/checks";
import { ALPHABET } from "../letters.ts";

export default defineChecks([
  test("Every call gives 26 new flags, all false", (t) => {
    for (const call of ["", "That was the second call. Make the array inside the function."]) {
      const turn = t.run();
      if (!Array.isArray(turn.value)) return turn.should("return an array", `returned ${show(turn.value)}`);
      const flags: unknown[] = turn.value;
      if (flags.length !== ALPHABET.length)
        turn.should("return 26 entries", `returned ${flags.length}`, call);
      const index = flags.findIndex((flag) => flag !== false);
      if (index >= 0)
        turn.should("make every entry false", `left ${show(flags[index])} at index ${index}`, call);
      turn.expectNew();
    }
  }),
]);
