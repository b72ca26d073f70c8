import { any, defineChecks, edgeCases, examples, generated, range } from "stepwise/checks";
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
const ALMOST = range(2, 10).flatMap((length) => {
  const secret = DIGITS.slice(0, length).join("");
  return range(1, length - 1).flatMap((right) =>
    ["9", "0"].map((rest) => [secret.slice(0, right).padEnd(length, rest), secret]),
  );
});

export default defineChecks([
  examples("The secret wins, and no match is Bagels", [
    ["456", "456"],
    ["123", "456"],
  ]),
  examples("Fermi is the right place, and Pico is another", [
    ["412", "456"],
    ["124", "456"],
    ["451", "456"],
    ["564", "456"],
  ]),
  examples("The clues are in alphabetical order", [
    ["546", "456"],
    ["654", "456"],
    ["516", "456"],
  ]),
  edgeCases("Each place earns its own clue, even when the guess repeats a digit", [
    ["444", "456"],
    ["554", "456"],
    ["661", "456"],
    ["000", "012"],
    ["111", "456"],
  ]),
  edgeCases("Zeros and other lengths work", [
    ["012", "012"],
    ["012", "120"],
    ["0", "0"],
    ["0", "7"],
    ["21", "12"],
    ["1243", "1234"],
    ["9875", "1235"],
    ["0123456789", "0123456789"],
    ["0123456798", "0123456789"],
    ["9876543210", "0123456789"],
  ]),
  edgeCases("Only a guess with every place right wins", ALMOST),
  generated("Any guess against any secret", anyGuess),
  generated("Any guess that is close", closeGuess),
]);
