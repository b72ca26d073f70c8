/** Whether a program shows its secret before it should. */
import { groupBy } from "../../base/collections.ts";
import type { Failure } from "../failure.ts";
import { failureOf } from "./breaches.ts";
import { isReply, keyOf } from "./claims.ts";
import type { Answer } from "./game.ts";
import type { Play } from "./referee.ts";
import { firstRound } from "./search.ts";
import { shows } from "./turnJudge.ts";

const LEAST_SECRETS = 3;
/** A test print may lose something of a few secrets, such as a first 0. */
const LEAST_SHARE = 0.75;

/** A program that has gone astray may think that the game is over. */
const trustedTurns = ({ breaches }: Play): number | undefined =>
  breaches.find(({ isAlone }) => !isAlone)?.moves;

/**
 * The games must have had the same answers. A number that only happens to equal one game's secret, such as an echo
 * of the guess, is then shown in the others too. A leak is a turn at which each game shows its own.
 */
export function findLeak(games: readonly { play: Play; secret: Answer }[]): Failure | undefined {
  const moments = games.flatMap(({ play, secret }) =>
    firstRound(play)
      .slice(0, trustedTurns(play))
      .flatMap(({ turn, branches: [branch] }, index) => {
        const wasTyped = play.moves.slice(0, index).some(({ answer }) => String(answer) === String(secret));
        if (!branch || branch.position.isRevealed || wasTyped) return [];
        return { turn, secret, key: [index, ...branch.claims.filter(isReply).map(keyOf)].join() };
      }),
  );
  for (const alike of groupBy(moments, ({ key }) => key).values()) {
    const leaks = alike.filter(({ turn, secret }) => shows(turn.whole, secret));
    const secrets = [...new Set(leaks.map(({ secret }) => secret))];
    if (secrets.length < LEAST_SECRETS || leaks.length < LEAST_SHARE * alike.length) continue;
    // A list of all the numbers that are left shows every secret, and gives none away.
    const leak = leaks.find(({ turn }) => secrets.some((other) => !shows(turn.whole, other)));
    const why = "The player must not see it until the end.";
    if (leak) return failureOf(() => leak.turn.should("keep the secret", `showed it: ${leak.secret}`, why));
  }
  return undefined;
}
