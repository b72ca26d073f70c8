import { defineChecks, dialogue, type Moves, test } from "stepwise/checks";

const ENDINGS = ["you win", "I win"];

/** Plays one game to its end, and counts the sticks as it goes. `choose` gives a move that is allowed. */
function* game(choose: (sticks: number) => number, triesTooMany = false): Moves {
  for (let sticks = 13; ; ) {
    if (triesTooMany && sticks < 3) (yield String(sticks + 1)).expect("not allowed");
    const move = choose(sticks);
    const turn = yield String(move);
    sticks -= move;
    const winner = sticks === 0 ? "you win" : "I win";
    if (sticks > 0) sticks -= turn.expectNumber("I take #", 1, Math.min(3, sticks));
    if (sticks === 0) {
      turn.expect(winner, ENDINGS);
      return turn.expectEnd();
    }
    turn.expectValue("# left", sticks);
  }
}

export default defineChecks([
  dialogue(
    "Only 1, 2 or 3 may be taken",
    [
      ["4", "not allowed"],
      ["0", "not allowed"],
      ["two", "not allowed"],
    ],
    { ends: false },
  ),
  test("A clever player wins", (t) => {
    for (const chance of t.chances(20)) t.play(() => game((sticks) => sticks % 4 || 1), { chance });
  }),
  test("A careless player wins or loses, and cannot take more than there are", (t) => {
    for (const chance of t.chances(20)) t.play(() => game(() => 1, true), { chance });
  }),
]);
