import { defineChecks, type Tester, type Turn, test } from "stepwise/checks";
import { expectSaid } from "../../cardWords.ts";
import { cluesFor } from "../clue-rules.ts";
import game from "../game/checks.ts";
import { findSecret, MAX_GUESSES, misses, playRound, type Round } from "../rounds.ts";

const EXPLANATION = "a right digit in the right place";
const CLUE_LINE = /^(?:Pico|Fermi|Bagels|You got it)[a-z ]*(?=!?$)/gim;
const TOLD = "answer was";
/** How many guesses miss in each round of a game. Every way to end a round is followed by another round. */
const MISSES = [1, MAX_GUESSES, MAX_GUESSES - 1, 0, MAX_GUESSES];

function expectTurn(turn: Turn, due: { clues?: string; isFirst?: boolean; isLost?: boolean }): void {
  const { clues, isFirst = false, isLost = false } = due;
  expectSaid(turn, { [EXPLANATION]: isFirst, [TOLD]: isLost });
  const given = turn.printed.match(CLUE_LINE) ?? [];
  if (given.join() === (clues ?? "")) return;
  turn.should(
    clues ? `say "${clues}" once` : "give no clues",
    given.length > 0 ? `said "${given.join(" ")}"` : undefined,
  );
}

/** Plays a round with a bad answer before each guess. Gives all that was typed, up to the start of the next. */
function playWithCare(t: Tester, round: Round, secret: string, missCount: number): string[] {
  const guesses = [...misses(secret, missCount), secret].slice(0, MAX_GUESSES);
  playRound(t, round, function* (start) {
    expectTurn(start, { isFirst: round.earlier.length === 0 });
    for (const [made, guess] of guesses.entries()) {
      expectTurn(yield "1", {});
      const isLost = made === MAX_GUESSES - 1 && guess !== secret;
      const turn = yield guess;
      expectTurn(turn, { clues: cluesFor(guess, secret), isLost });
      if (isLost) turn.expect(`${TOLD} ${secret}`);
      expectSaid(turn, { "play again": made === guesses.length - 1 });
    }
    const last = yield "no";
    last.expectEnd();
    expectTurn(last, {});
  });
  return [...guesses.flatMap((guess) => ["1", guess]), "yes"];
}

const everyRound = test("Round after round, each thing is said once, at the right moment", (t) => {
  const games = t.chances(2).map((chance) => {
    const earlier: string[] = [];
    return MISSES.map((missCount) => {
      const round = { digits: 3, chance, earlier };
      const secret = findSecret(t, round);
      earlier.push(...playWithCare(t, round, secret, missCount));
      return secret;
    });
  });
  const stale = MISSES.findIndex((_, round) =>
    games.every((secrets) => secrets[round] === secrets[round + 1]),
  );
  if (stale >= 0) t.fail(`Round ${stale + 2} had the same secret as the round before.`);
});

export default defineChecks([...game.tests, everyRound], game);
