import { defineChecks, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import game from "../guess-consonant/checks.ts";

const MAX_GUESSES = 5;
const LEFT = "# guesses left";

const rightMoments = test("Each thing is said once, at the right moment, and is true", (t) => {
  for (const guesses of ["x", "tx", "trx", "trsx", "trspx", "trspq"]) {
    t.play(function* (opening) {
      for (let [turn, made] = [opening, 0]; ; turn = yield guesses.charAt(made++)) {
        const [hasWon, isOver] = [guesses[made - 1] === "x", made === guesses.length];
        const hasLost = isOver && !hasWon;
        expectSaid(turn, {
          "not right": hasLost ? turn.says("not right") : made > 0 && !hasWon,
          "correctly guessed": hasWon,
          "did not guess X": hasLost,
        });
        const told = turn.whole.values(LEFT);
        if (told.length > 1) turn.should('say "guesses left" once', `said it ${told.length} times`);
        for (const left of told.filter((each) => each !== MAX_GUESSES - made))
          turn.should(`not say "${left} guesses left"`, "did", `The true number was ${MAX_GUESSES - made}.`);
        if (isOver) return;
      }
    });
  }
});

const usedOnce = test("A letter stays used for the whole game", (t) =>
  t.play(function* () {
    const letters = [..."trsp"];
    for (const [made, letter] of letters.entries()) {
      yield letter;
      for (const used of letters.slice(0, made + 1)) (yield used).expect("already guessed");
    }
  }));

// The card that asks for a letter always calls getAConsonant, so no plan can fail the test of that.
const rules = game.tests.filter(({ name }) => !name.includes("getAConsonant"));

export default defineChecks([...rules, usedOnce, rightMoments], game);
