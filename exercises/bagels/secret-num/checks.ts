import { type Chance, defineChecks, range, type Tester, test } from "stepwise/checks";
import { everyPlacing, hasRepeat, placings } from "../digits.ts";

function secretOf(t: Tester, length: number, chance: Chance): string {
  const turn = t.run({ args: [length], chance });
  const { value } = turn;
  const wanted = `a string of ${length} different ${length === 1 ? "digit" : "digits"}`;
  if (typeof value !== "string") {
    return turn.shouldReturn(
      wanted,
      typeof value === "number" ? "A number would lose a 0 at its front." : "",
    );
  }
  if (!/^\d*$/.test(value)) turn.shouldReturn(wanted, "It may hold only the digits 0 to 9.");
  if (value.length !== length) turn.shouldReturn(wanted, `Its length is ${value.length}.`);
  if (hasRepeat(value)) turn.shouldReturn(wanted, "No digit may come twice.");
  return value;
}

function coversEveryPlace(t: Tester, length: number, leastTries: number): void {
  const rule = `getSecretNum(${length}) should be able to put every digit in every place, 0 in the first too.`;
  t.expectAll(everyPlacing(length), (chance) => placings(secretOf(t, length, chance)), {
    rule,
    leastTries,
    mostTries: 3000,
  });
}

export default defineChecks(
  [
    test("getSecretNum(3) gives three different digits, and any can be anywhere", (t) =>
      coversEveryPlace(t, 3, 300)),
    test("Any length from 1 to 10 works", (t) => {
      for (const length of range(1, 10)) {
        for (const chance of t.spareChances(length === 10 ? 600 : 30)) secretOf(t, length, chance);
      }
    }),
    test("Every digit can come up in every place, at other lengths too", (t) => {
      for (const length of [1, 2, 5, 10]) coversEveryPlace(t, length, 10);
    }),
  ],
  // Drawing ten digits again and again until they all differ is slow, but it is right.
  { effort: 10 },
);
