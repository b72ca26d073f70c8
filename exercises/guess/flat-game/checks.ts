import { defineChecks, test } from "stepwise/checks";
import { findSecret, WARM_UP } from "../player.ts";
import { gameRules } from "../rules.ts";

const keepsSecret = test("The secret is not told at the start", (t) => {
  // A fixed line such as "my last number was 50" may match one secret, so a program fails only once it tells two.
  const told = new Set<number>();
  for (const chance of t.chances(4)) {
    const secret = findSecret(t, chance);
    t.play(
      function* (opening) {
        if (opening.says(`number was ${secret}`)) told.add(secret);
        if (told.size > 1)
          opening.should("keep the secret", "told it before the first guess", "Tell it only after the loop.");
        yield String(secret);
      },
      { chance },
    );
  }
});

export default defineChecks([...gameRules, keepsSecret], { warmUp: WARM_UP });
