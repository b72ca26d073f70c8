import { defineChecks, type Moves, type Turn, test } from "stepwise/checks";
import { expectHint, findSecret, misses, WARM_UP } from "../player.ts";
import { expectList, expectScore, type Game, gameRules, MAX_GUESSES } from "../rules.ts";

const REFUSED = ["abc", "", "3.5", "0", "101", "-3", "12abc"];
const RULE =
  "An answer that is not a whole number from 1 to 100 is asked again, and is not counted or listed.";

/** Types a bad answer before the first guess, and twice before the last. */
function* stumble(bad: string, game: Game): Moves<Turn | undefined> {
  let last: Turn | undefined;
  for (const [made, guess] of game.guesses.entries()) {
    last?.expectQuestion(`That was only guess ${made}. ${RULE}`);
    if (made === 0) (yield bad).expectQuestion(RULE);
    if (made === game.guesses.length - 1) for (const again of [bad, bad]) (yield again).expectQuestion(RULE);
    last = yield String(guess);
    expectHint(last, game.guesses.slice(0, made + 1), game.secret);
  }
  return last;
}

const refusals = test("A bad answer is asked again, and costs nothing", (t) => {
  for (const [index, chance] of t.chances(3 * REFUSED.length).entries()) {
    const secret = findSecret(t, chance);
    const guesses = [...misses(secret, [3, MAX_GUESSES - 1, MAX_GUESSES][index % 3] ?? 0), secret].slice(
      0,
      MAX_GUESSES,
    );
    const last = t.play(() => stumble(REFUSED[index % REFUSED.length] ?? "", { secret, guesses }), {
      chance,
    });
    if (!last) continue;
    expectList(last, { secret, guesses }, RULE);
    expectScore(last, { secret, guesses }, RULE);
  }
});

export default defineChecks([...gameRules, refusals], { warmUp: WARM_UP });
