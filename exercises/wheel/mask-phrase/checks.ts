import { any, defineChecks, eachCase, show, type Tester } from "stepwise/checks";
import { withUsed } from "../flags.ts";
import { ALPHABET, flagsFor } from "../letters.ts";

const anyPhrase = any.array(any.text(ALPHABET.join(""), 1, 8), 1, 4).map((words) => words.join(" "));

type Game = readonly [phrase: string, used: readonly string[]];

const GAMES: Game[] = [
  ["GRAND PIANO", [..."AN"]],
  ["JAZZ", ["Z"]],
  ["HOT AIR BALLOON", [..."HLNO"]],
  ["PIANO", []],
  ["GRAND PIANO", ALPHABET],
];

/** Fails unless what `part` picks out of the result is right. */
function masks(t: Tester, [phrase, used]: Game, part: (mask: string, due: string) => unknown = String): void {
  const args = [phrase, flagsFor(used)];
  const due = phrase.replace(/[A-Z]/g, (letter) => (used.includes(letter) ? letter : "_"));
  const turn = t.run({ args });
  if (typeof turn.value !== "string") return void t.matches(args);
  if (part(turn.value, due) === part(due, due)) return;
  const [expected, actual] = [show(due), show(turn.value)];
  turn.fail(`${withUsed(used)}, "${phrase}" should become ${expected}, but maskPhrase returned ${actual}.`, {
    expected,
    actual,
  });
}

/** The characters of a mask at the places where the right mask has one of a kind. */
const placesOf =
  (kind: RegExp) =>
  (mask: string, due: string): string =>
    [...due].map((character, place) => (kind.test(character) ? mask[place] : "")).join();

export default defineChecks([
  eachCase("An unused letter is hidden", GAMES, (t, game) => masks(t, game, placesOf(/_/))),
  eachCase("A used letter shows wherever it is", GAMES, (t, game) => masks(t, game, placesOf(/[A-Z]/))),
  eachCase("Spaces stay, and nothing is added or lost", GAMES, (t, game) =>
    masks(t, game, (mask) => mask.replace(/\S/g, "_")),
  ),
  eachCase("It leaves usedLetters as it was", GAMES, (t, [phrase, used]) => {
    const args = [phrase, flagsFor(used)];
    if (show(t.run({ args }).args) !== show(args)) t.matches(args, { keepsArguments: true });
  }),
  eachCase(
    "Any phrase, with any letters used",
    any.tuple(anyPhrase, any.selection(ALPHABET, 0, 26)),
    (t, game) => masks(t, game),
  ),
]);
