import { defineChecks, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import game from "../game/checks.ts";
import { oneReply, playEachTurn } from "../planRules.ts";

const HIGH_COUNT = "times over the secret";

const highCount = test("At the end, the game tells how many guesses were too high", (t) =>
  playEachTurn(t, (turn, { secret, guesses }, isOver) => {
    expectSaid(turn, { [HIGH_COUNT]: isOver });
    if (isOver) turn.expectValue(`${HIGH_COUNT} #`, guesses.filter((guess) => guess > secret).length);
  }));

const warning = test("Only a repeated guess gets the warning", (t) =>
  playEachTurn(t, (turn, { guesses }) => {
    const isRepeated = guesses.slice(0, -1).some((guess) => guess === guesses.at(-1));
    expectSaid(turn, { "you tried that already": isRepeated });
  }));

export default defineChecks([highCount, warning, ...game.tests, oneReply], game);
