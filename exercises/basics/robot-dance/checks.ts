import { defineChecks, eachCase, range, type Test, test } from "stepwise/checks";
import { enter } from "../answers.ts";

const SOUNDS = ["clank", "clonk", "whirr"];
const SOUND_OF = { march: "clank", spin: "whirr" };
const watch = Object.keys(SOUND_OF);

const soundsOf = (moves: number): string[] => [
  ...range(1, moves).flatMap((move) => (move % 3 === 0 ? ["whirr"] : ["clank", "clonk"])),
  "whirr",
];

/** Where the spins at the end start. They have a test of their own. */
const endingOf = (sounds: string[]): number => sounds.findLastIndex((sound) => sound !== "whirr") + 1;
const beforeEnding = (sounds: string[]): string[] => sounds.slice(0, endingOf(sounds));
const ending = (sounds: string[]): string[] => sounds.slice(endingOf(sounds));

/** A test of one part of the dance. A failure shows all of it. */
function dances(name: string, cases: number[], part: (sounds: string[]) => string[]): Test {
  return eachCase(name, cases, (t, moves) => {
    const turn = enter(t, [moves]);
    const [said, due] = [turn.whole.words(SOUNDS), soundsOf(moves)];
    if (part(said).join() !== part(due).join())
      turn.should(
        `say "${due.join(" ")}"`,
        said.length > 0 ? `said "${said.join(" ")}"` : "said none of those words",
      );
  });
}

export default defineChecks([
  dances("The first two moves are marches", [1, 2], beforeEnding),
  dances("Every third move is a spin, and the others are marches", [4, 3, 6, 7, 11], beforeEnding),
  dances("The dance ends with one extra spin", [1, 2, 3, 4, 6, 7, 11], ending),
  eachCase("Each move is one call of its function", Object.entries(SOUND_OF), (t, [name, sound]) => {
    const turn = t.run({ answers: ["7"], watch });
    const calls = turn.calls.filter((call) => call === name).length;
    if (calls === 0) turn.should(`have called ${name}`, "did not");
    const sounds = turn.whole.count(sound);
    if (calls !== sounds)
      turn.should(
        `say "${sound}" once in each call of ${name}`,
        "did not",
        `Calls of ${name}: ${calls}. Times that it said "${sound}": ${sounds}.`,
      );
  }),
  test("It asks before the robot moves", (t) =>
    t.play(
      function* (opening) {
        const [early] = opening.calls;
        if (early) opening.should("ask its question first", `called ${early}`);
        opening.expectQuestion();
        yield "1";
      },
      { watch },
    )),
]);
