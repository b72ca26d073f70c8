import { defineChecks, eachCase, show, type Test } from "stepwise/checks";
import { aspect } from "../../calls.ts";
import { withUsed } from "../flags.ts";
import { ALPHABET, flagsFor } from "../letters.ts";

type Board = readonly [phrase: string, used: string];

function gives(name: string, boards: readonly Board[], due: boolean): Test {
  return eachCase(name, boards, (t, [phrase, used]) => {
    const turn = t.run({ args: [phrase, flagsFor(used)] });
    if (turn.value === !due)
      turn.fail(
        `${withUsed(used)}, isUncovered should return ${due} for "${phrase}", but it returned ${!due}.`,
      );
    turn.expectReturn(due);
  });
}

const lackingEach = (phrase: string, letters: string): Board[] =>
  [...letters].map((letter) => [phrase, letters.replace(letter, "")]);

export default defineChecks([
  gives(
    "A word with all its letters used is uncovered",
    [
      ["HOT", "HOT"],
      ["JAZZ", "AJZ"],
      ["A", ALPHABET.join("")],
    ],
    true,
  ),
  gives(
    "A space is never hidden",
    [
      ["TOO HOT", "HOT"],
      ["A B C", "ABCD"],
    ],
    true,
  ),
  gives(
    "With none of its letters used, it is not uncovered",
    [
      ["HOT", ""],
      ["TOO HOT", "ABZ"],
    ],
    false,
  ),
  gives(
    "One hidden letter is enough, wherever it is",
    [...lackingEach("HOT", "HOT"), ...lackingEach("MY CAT", "ACMTY")],
    false,
  ),
  aspect(
    "It returns true or false, and leaves the flags as they were",
    [
      ["TOO HOT", flagsFor("OT")],
      ["TOO HOT", flagsFor("HOT")],
    ],
    (turn, args) => typeof turn.value === "boolean" && show(turn.args) === show(args),
  ),
]);
