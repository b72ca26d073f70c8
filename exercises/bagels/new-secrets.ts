/** The tests that the secrets of other rules share. Each function takes no arguments. */
import { type Test, test } from "stepwise/checks";

const TRIES = 400;

/** Tests one rule about every secret. `wanted` follows "should return". */
export function everyTime(name: string, wanted: string, holds: (secret: unknown) => boolean): Test {
  return test(name, (t) => {
    for (const chance of t.chances(TRIES)) {
      const turn = t.run({ chance });
      if (!holds(turn.value)) turn.shouldReturn(wanted, "");
    }
  });
}

export function isDigits(length: number): Test {
  const wanted = `a string of ${length} digits`;
  const form = new RegExp(`^\\d{${length}}$`);
  return everyTime(
    `It returns ${wanted}`,
    wanted,
    (secret) => typeof secret === "string" && form.test(secret),
  );
}

/** Tests that each outcome comes up. `outcomesIn` names those that one secret shows. */
export function canComeUp(name: string, outcomes: string[], outcomesIn: (secret: string) => string[]): Test {
  return test(name, (t) => {
    const rule = "Every secret that keeps the rule should be able to come up.";
    t.expectAll(outcomes, (chance) => outcomesIn(String(t.run({ chance }).value)), { rule, mostTries: 8000 });
  });
}
