import { defineChecks, eachCase } from "stepwise/checks";
import { enter } from "../answers.ts";
import { keyWordsTest } from "../firstRules.ts";

const WORDS = ["banana", "treasure", "good night"];

export default defineChecks([
  eachCase("The parrot says what the player typed", WORDS, (t, word) => {
    const turn = enter(t, [word]);
    if (!turn.saysInOrder(["parrot says", word])) turn.should(`say "parrot says", and then "${word}"`);
  }),
  keyWordsTest(["parrot says"], ["banana"]),
]);
