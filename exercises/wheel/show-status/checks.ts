import { defineChecks, eachCase, type Test, type Turn } from "stepwise/checks";
import { flagsFor } from "../letters.ts";

const STATES = [
  { puzzle: "GRAND PIANO", used: "N", board: "___N_ ___N_", total: 600, chances: 5 },
  { puzzle: "THE MILKY WAY", used: "", board: "___ _____ ___", total: 0, chances: 4 },
  { puzzle: "HOT AIR BALLOON", used: "LOZ", board: "_O_ ___ __LLOO_", total: 1900, chances: 1 },
];

function shows(name: string, judge: (turn: Turn, state: (typeof STATES)[number]) => void): Test {
  return eachCase(name, STATES, (t, state) =>
    judge(t.run({ args: [state.puzzle, flagsFor(state.used), state.total, state.chances] }), state),
  );
}

export default defineChecks([
  shows("It shows the board, and keeps the puzzle hidden", (turn, { puzzle, board }) => {
    turn.expectBoard([board]);
    if (turn.says(puzzle)) turn.should("keep the puzzle hidden", `printed "${puzzle}"`);
  }),
  shows("It shows the total", (turn, { total }) => turn.expectValue("total is #", total)),
  shows("It shows the chances left", (turn, { chances }) => turn.expectValue("# chances left", chances)),
]);
