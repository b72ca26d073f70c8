import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { type Answers, enter } from "../answers.ts";
import { affirms, expectOnly } from "../replies.ts";

const ENDINGS = ["chest opens", "out of tries"];

function ends(name: string, games: readonly Answers[], ending: string): Test {
  return eachCase(name, games, (t, keys) => expectOnly(enter(t, keys), ending, ENDINGS));
}

export default defineChecks([
  ends("The right key opens the chest at once", [["silver"], ["gold", "silver"]], "chest opens"),
  ends("The right key works on the third try too", [["gold", "iron", "silver"]], "chest opens"),
  ends(
    "Three wrong keys end the game",
    [
      ["gold", "iron", "wood"],
      ["", "gold", "gold"],
    ],
    "out of tries",
  ),
  eachCase("After one or two wrong keys, it only asks again", [["gold"], ["iron", "wood"]], (t, keys) =>
    t.play(function* () {
      for (const key of keys) {
        const turn = yield key;
        turn.expectQuestion("The player has three tries.");
        const early = ENDINGS.find((ending) => affirms(turn, ending));
        if (early) turn.should(`say "${early}" only at the end`, "said it sooner");
      }
    }),
  ),
]);
