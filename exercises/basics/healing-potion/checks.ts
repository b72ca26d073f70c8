import { defineChecks, eachCase } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectBeyond, stageTests } from "../loopChecks.ts";

export default defineChecks([
  ...stageTests(
    [20, 5, 37, 100],
    [
      { name: "The bite takes away 4", phrase: "after the bite #", change: (health) => health - 4 },
      { name: "The potion adds 10", phrase: "after the potion #", change: (health) => health + 10 },
    ],
  ),
  eachCase("After the potion, the health is higher than after the bite", [20, 5, 8], (t, health) =>
    expectBeyond(enter(t, [health]), "after the potion #", "more", health - 4),
  ),
]);
