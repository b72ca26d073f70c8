import { any, defineChecks, edgeCases, examples, generated, range, type Turn } from "stepwise/checks";
import { aspect } from "../../calls.ts";
import { DIGITS } from "../digits.ts";

const secretOf = (length: number) => any.selection(DIGITS, length, length).map((digits) => digits.join(""));
const anyGuess = any
  .integer(1, 10)
  .chain((length) => any.tuple(any.text(DIGITS.join(""), length, length), secretOf(length)));
const closeGuess = any
  .integer(1, 10)
  .chain(secretOf)
  .chain((secret) => any.tuple(any.text(secret, secret.length, secret.length), any.oneOf(secret)));

/** At every length, guesses whose first few places are right and whose others earn nothing, or Pico. */
const ALMOST = range(2, 10)
  .flatMap((length) => {
    const secret = DIGITS.slice(0, length).join("");
    return range(1, length - 1).flatMap((right) =>
      ["9", "0"].map((rest) => [secret.slice(0, right).padEnd(length, rest), secret]),
    );
  })
  .filter(([guess, secret]) => guess !== secret);

const cluesIn = ({ value }: Turn): string[] => String(value).match(/Fermi|Pico/g) ?? [];

export default defineChecks([
  examples("The secret itself wins", [
    ["456", "456"],
    ["012", "012"],
    ["0", "0"],
    ["0123456789", "0123456789"],
  ]),
  examples("No match is Bagels", [
    ["123", "456"],
    ["111", "456"],
    ["0", "7"],
  ]),
  examples("A digit in the right place is Fermi", [
    ["412", "456"],
    ["451", "456"],
    ["126", "456"],
  ]),
  examples("A digit in another place is Pico", [
    ["124", "456"],
    ["512", "456"],
    ["564", "456"],
    ["012", "120"],
  ]),
  aspect(
    "The clues are in alphabetical order",
    [
      ["546", "456"],
      ["654", "456"],
      ["516", "456"],
    ],
    (turn) => {
      const clues = cluesIn(turn);
      return clues.length > 0 && clues.join() === clues.toSorted().join();
    },
  ),
  edgeCases("A guess that repeats a digit gets the right clues", [
    ["444", "456"],
    ["554", "456"],
    ["661", "456"],
    ["000", "012"],
  ]),
  aspect(
    "Only a guess with every place right wins",
    ALMOST,
    ({ value }) => typeof value === "string" && !/got it/i.test(value),
  ),
  edgeCases("Other lengths get the right clues", [
    ["21", "12"],
    ["1243", "1234"],
    ["9875", "1235"],
    ["0123456798", "0123456789"],
    ["9876543210", "0123456789"],
    ...ALMOST,
  ]),
  generated("Any guess against any secret", anyGuess, { weight: 0.5 }),
  generated("Any guess that is close", closeGuess, { weight: 0.5 }),
]);
