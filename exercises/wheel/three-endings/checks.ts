import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { turnAfter } from "../turnAfter.ts";

const [SOLVED, GAVE_UP, LOST, WRONG] = ["you solved it", "you gave up", "out of chances", "not right"];
const ENDINGS = [SOLVED, GAVE_UP, LOST];

const WINS = [["otter"], ["cat", "OTTER"], ["cat", "dog", "Otter"]];
const QUITS = [["quit"], ["cat", "QUIT"], ["cat", "dog", "Quit"]];
const LOSSES = [
  ["cat", "dog", "fox"],
  ["otters", "", "q"],
];

function ends(name: string, games: readonly string[][], why: string): Test {
  return eachCase(name, games, (t, answers) => turnAfter(t, answers).expectEnd(why));
}

function tells(ending: string, games: readonly string[][], rivals: readonly string[]): Test {
  const others = [...ENDINGS, ...rivals].filter((other) => other !== ending);
  return eachCase(`That ending says "${ending}"`, games, (t, answers) =>
    turnAfter(t, answers).expect(ending, others),
  );
}

export default defineChecks([
  eachCase(`A wrong guess gets "${WRONG}", and another chance`, [["cat"], ["cat", "dog"]], (t, answers) => {
    const turn = turnAfter(t, answers);
    turn.expect(WRONG, ENDINGS);
    turn.expectQuestion("The player has three chances.");
  }),
  ends("A right guess ends the game", WINS, "That was the right animal."),
  tells(SOLVED, WINS, [WRONG]),
  ends("Quitting ends the game", QUITS, "The player quit."),
  tells(GAVE_UP, QUITS, [WRONG]),
  ends("The third wrong guess ends the game", LOSSES, "That was the third wrong guess."),
  tells(LOST, LOSSES, []),
]);
