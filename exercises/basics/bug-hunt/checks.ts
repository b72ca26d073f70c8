import { defineChecks } from "stepwise/checks";
import { resultTests } from "../loopChecks.ts";

type Fight = readonly [health: number, damage: number, shield: "yes" | "no"];

function healthAtTheEnd([health, damage, shield]: Fight): number {
  const left = health - Math.max(0, shield === "yes" ? damage - 5 : damage);
  return left > 0 ? Math.min(20, left + 8) : 0;
}

export default defineChecks(
  resultTests<Fight>({
    asks: "It asks three questions, and then ends",
    phrase: "health at the end #",
    answers: (fight) => fight,
    due: healthAtTheEnd,
    rules: {
      "You lose the damage, or 5 less with a shield, and then drink": [
        [12, 9, "yes"],
        [12, 9, "no"],
        [7, 6, "no"],
        [4, 8, "yes"],
        [9, 6, "yes"],
        [10, 1, "no"],
        [11, 0, "no"],
        [20, 8, "no"],
      ],
      "The damage is never below 0": [
        [5, 2, "yes"],
        [9, 4, "yes"],
        [1, 0, "yes"],
        [8, 5, "yes"],
      ],
      "With no health left, you cannot drink": [
        [6, 6, "no"],
        [3, 8, "yes"],
        [6, 7, "no"],
        [10, 40, "yes"],
      ],
      "The potion takes your health up to 20 at most": [
        [18, 1, "no"],
        [15, 2, "no"],
        [20, 6, "yes"],
        [20, 0, "no"],
      ],
    },
  }),
);
