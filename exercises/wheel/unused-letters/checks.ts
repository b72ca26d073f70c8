import { any, defineChecks, eachCase, show, type Tester } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { withUsed } from "../flags.ts";
import { ALPHABET, flagsFor } from "../letters.ts";

const SOME = [[..."ACZ"], [..."MT"], [..."BDY"]];

/** Fails unless the result `holds`, which by default means that it is exactly right. */
function lists(
  t: Tester,
  used: readonly string[],
  holds = (letters: string, due: string): boolean => letters === due,
): void {
  const due = ALPHABET.filter((letter) => !used.includes(letter)).join("");
  const turn = t.run({ args: [flagsFor(used)] });
  if (typeof turn.value !== "string") return void turn.expectReturn(due);
  if (holds(turn.value, due)) return;
  const [expected, actual] = [show(due), show(turn.value)];
  turn.fail(`${withUsed(used)}, unusedLetters should return ${expected}, but it returned ${actual}.`, {
    expected,
    actual,
  });
}

export default defineChecks([
  eachCase("Every unused letter is there", [...SOME, []], (t, used) =>
    lists(t, used, (letters, due) => [...due].every((letter) => letters.includes(letter))),
  ),
  eachCase("No used letter is there", [...SOME, ALPHABET], (t, used) =>
    lists(t, used, (letters) => !used.some((letter) => letters.includes(letter))),
  ),
  eachCase("The letters are in order, with nothing else", any.selection(ALPHABET, 0, 26), (t, used) =>
    lists(t, used),
  ),
  aspect(
    "It returns a string, and leaves the flags as they were",
    each(SOME.map(flagsFor)),
    (turn, args) => typeof turn.value === "string" && show(turn.args) === show(args),
  ),
]);
