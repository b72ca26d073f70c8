/** Every case is played before any is judged, since what a program says in one bears on what it means in another. */
import { type Moves, typeAll } from "../dialogue.ts";
import { Failure } from "../failure.ts";
import type { Tester } from "../tester.ts";
import type { Turn } from "../turn.ts";
import { answersOf, type Case, type CaseTurn, turnsOf } from "./case.ts";
import { readArguments } from "./literal.ts";

export interface Play {
  case: Case;
  wanted: CaseTurn[];
  /** As many as the program got through. */
  turns: Turn[];
  /** It crashed, or asked too many or too few questions. */
  stop?: Failure;
}

export function play(t: Tester, one: Case): Play {
  const played: Play = { case: one, wanted: turnsOf(one), turns: [] };
  function* player(opening: Turn): Moves {
    played.turns.push(opening);
    let turn = opening;
    for (const answer of answersOf(one)) {
      turn = yield answer;
      played.turns.push(turn);
    }
    if (turn === opening) yield* typeAll(opening, []) as Moves<unknown>;
    turn.expectEnd();
  }
  try {
    t.play(player, { args: readArguments(one.args) });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    played.stop = error;
  }
  return played;
}
