/**
 * A game's checks leave a program free to add words of its own, so they overlook a key phrase that is said twice, or
 * too early. A plan has only its cards' words, and is held to each of them.
 */
import type { Game, Turn } from "stepwise/checks";

/** Each phrase is said once if it is due in this turn, and otherwise not at all. */
export function expectSaid(turn: Turn, isDue: Record<string, boolean>): void {
  for (const [phrase, due] of Object.entries(isDue)) {
    const times = turn.whole.count(phrase);
    if (times === Number(due)) continue;
    if (!due) turn.should(`not say "${phrase}"`, "did");
    turn.should(`say "${phrase}" once`, times === 0 ? "did not say it" : `said it ${times} times`);
  }
}

/** The same, as part of a game's model. */
export function sayOnce<Rule extends string>(
  game: Game<Rule>,
  rule: Rule,
  isDue: Record<string, boolean>,
): void {
  for (const [phrase, due] of Object.entries(isDue)) {
    const wanted = due ? `say "${phrase}" once` : `not say "${phrase}"`;
    game.expect(rule, wanted, (turn) => turn.whole.count(phrase) === Number(due));
  }
}
