import { defineChecks, type Moves, type Turn, test } from "stepwise/checks";
import { HINTS, WON } from "../hint-reader.ts";
import { expectHint, findSecret, misses, WARM_UP } from "../player.ts";
import { expectList, expectScore, type Game, gameRules, MAX_GUESSES } from "../rules.ts";

const REFUSED = ["abc", "", "3.5", "0", "101", "-3", "12abc", "q", "quit"];
const RULE =
  "is not a whole number from 1 to 100. Such an answer is asked again, and is not counted or listed.";

/** A refusal's words are free, but it is no win. It may tell the rules again, or ask "You got it?". */
function expectRefusal(turn: Turn, why: string): void {
  turn.expectQuestion(why);
  const isAside = HINTS.every((hint) => turn.says(hint)) || /got it\?/i.test(turn.shown);
  if (turn.saysAlone(WON) && !isAside) turn.should("only ask again", `said "${WON}"`, why);
}

/** Plays a game, typing the bad answers before each guess, and twice over before its last. */
function* stumble(opening: Turn, bad: readonly string[], game: Game): Moves {
  const one = bad.length > 0 ? `The answer ${JSON.stringify(bad[0])} ${RULE}` : "";
  const why =
    bad.length > 1 ? "A bad answer is asked again and not counted, however many come in a row." : one;
  let turn = opening;
  for (const [made, guess] of game.guesses.entries()) {
    turn.expectQuestion(`That was only guess ${made}. ${why}`.trim());
    const isLast = made === game.guesses.length - 1;
    for (const answer of isLast ? [...bad, ...bad] : bad) expectRefusal(yield answer, why);
    turn = yield String(guess);
    expectHint(turn, game.guesses.slice(0, made + 1), game.secret);
  }
  expectList(turn, game, why);
  expectScore(turn, game, why);
}

const refusals = test("A bad answer is asked again, and costs nothing", (t) => {
  for (const [index, chance] of t.chances(3 * REFUSED.length).entries()) {
    const secret = findSecret(t, chance);
    const missCount = [MAX_GUESSES - 1, MAX_GUESSES, 3][Math.floor(index / REFUSED.length)] ?? 0;
    const game = { secret, guesses: [...misses(secret, missCount), secret].slice(0, MAX_GUESSES) };
    // First with no bad answer, so that some other bug is not blamed on one.
    const stumbles = [[], [REFUSED[index % REFUSED.length] ?? ""]];
    if (index === 3 * REFUSED.length - 1) stumbles.push(REFUSED);
    for (const bad of stumbles) t.play((opening) => stumble(opening, bad, game), { chance });
  }
});

export default defineChecks([...gameRules, refusals], { warmUp: WARM_UP });
