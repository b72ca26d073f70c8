import { defineChecks, gameTests, test } from "stepwise/checks";
import { guessTheConsonant, RULES } from "./model.ts";

const calls = test("Each guess comes from getAConsonant", (t) =>
  t.play(
    function* (opening) {
      let turn = opening;
      for (const letter of "trs") {
        turn.expectCall("getAConsonant", "Each guess must come from a call of getAConsonant.");
        turn = yield letter;
      }
    },
    { watch: ["getAConsonant"] },
  ));

export default defineChecks([...gameTests(RULES, guessTheConsonant), calls]);
