import { defineChecks, gameTests } from "stepwise/checks";
import { sayOnce } from "../../cardWords.ts";
import { bagels, RULES } from "../model.ts";

const EXPLANATION = "a right digit in the right place";
const CLUE_LINE = /^(?:Pico|Fermi|Bagels|You got it)[a-z ]*(?=!?$)/gim;
const once = "Round after round, each thing is said once, at the right moment";

const model = bagels<"once">(3, (game, { clues = "", isFirst = false, isLost = false }) => {
  sayOnce(game, "once", { [EXPLANATION]: isFirst, "answer was": isLost });
  const wanted = clues ? `say "${clues}" once` : "give no clues";
  game.expect("once", wanted, (turn) => (turn.printed.match(CLUE_LINE) ?? []).join() === clues);
});

export default defineChecks(gameTests({ ...RULES, once }, model));
