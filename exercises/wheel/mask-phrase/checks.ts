import { any, defineChecks, show, type Tester, test } from "stepwise/checks";
import { withUsed } from "../flags.ts";
import { ALPHABET, flagsFor } from "../letters.ts";

const anyPhrase = any.array(any.text(ALPHABET.join(""), 1, 8), 1, 4).map((words) => words.join(" "));

function masks(t: Tester, phrase: string, used: readonly string[]): void {
  const args = [phrase, flagsFor(used)];
  const due = phrase.replace(/[A-Z]/g, (letter) => (used.includes(letter) ? letter : "_"));
  const turn = t.run({ args });
  if (typeof turn.value === "string" && turn.value !== due) {
    const [expected, actual] = [show(due), show(turn.value)];
    turn.fail(
      `${withUsed(used)}, "${phrase}" should become ${expected}, but maskPhrase returned ${actual}.`,
      { expected, actual },
    );
  }
  t.matches(args, { keepsArguments: true });
}

export default defineChecks([
  test("Unused letters are hidden, and spaces stay", (t) => {
    for (const phrase of ["PIANO", "GRAND PIANO"]) masks(t, phrase, []);
  }),
  test("A used letter shows wherever it is", (t) => {
    masks(t, "GRAND PIANO", ["A", "N"]);
    masks(t, "JAZZ", ["Z"]);
    masks(t, "GRAND PIANO", ALPHABET);
  }),
  test("Any phrase, with any letters used", (t) =>
    t.forAll(
      any.tuple(anyPhrase, any.selection(ALPHABET, 0, 26)),
      ([phrase, used]) => masks(t, phrase, used),
      50,
    )),
]);
