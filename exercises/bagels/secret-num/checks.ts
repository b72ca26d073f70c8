import { type Chance, defineChecks, eachCase, type Test, type Turn } from "stepwise/checks";
import { everyPlacing, hasRepeat, placings } from "../digits.ts";

const LENGTHS = [3, 1, 2, 4, 5, 6, 7, 8, 9, 10];
const TRIES: Record<number, number> = { 3: 300, 10: 600 };

/** The secret as text, even if it came back as a number or an array. */
const secretIn = ({ value, printed }: Turn): string => String(value ?? printed).replaceAll(",", "");

/** A test of one rule about every secret. `flawIn` gives a sentence that says how a call breaks it. */
function always(name: string, flawIn: (turn: Turn, length: number) => string | false): Test {
  return eachCase(name, LENGTHS, (t, length) => {
    for (const chance of t.spareChances(TRIES[length] ?? 30)) {
      const turn = t.run({ args: [length], chance });
      const flaw = flawIn(turn, length);
      if (flaw !== false)
        turn.shouldReturn(`a string of ${length} different ${length === 1 ? "digit" : "digits"}`, flaw);
    }
  });
}

export default defineChecks(
  [
    always("It returns a string of digits", ({ value }) => {
      if (typeof value === "string") return !/^\d+$/.test(value) && "It may hold only the digits 0 to 9.";
      return typeof value === "number" ? "A number would lose a 0 at its front." : "";
    }),
    always(
      "The secret has as many digits as were asked for",
      (turn, length) =>
        secretIn(turn).length !== length &&
        (typeof turn.value === "string" ? `Its length is ${turn.value.length}.` : ""),
    ),
    always("No digit comes twice", (turn) => hasRepeat(secretIn(turn)) && "No digit may come twice."),
    eachCase("Every digit can come up in every place", [3, 1, 2, 5, 10], (t, length) => {
      const rule = `getSecretNum(${length}) should be able to put every digit in every place, 0 in the first too.`;
      const observe = (chance: Chance): string[] => placings(secretIn(t.run({ args: [length], chance })));
      t.expectAll(everyPlacing(length), observe, { rule, leastTries: 10, mostTries: 1500 });
    }),
  ],
  // Drawing ten digits again and again until they all differ is slow, but it is right.
  { effort: 10 },
);
