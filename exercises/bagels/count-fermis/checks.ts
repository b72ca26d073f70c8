import { any, defineChecks, differences, edgeCases, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";

const guessAndSecret = any.integer(1, 10).chain((length) =>
  any.tuple(
    any.text("0123456789", length, length),
    any.selection([..."0123456789"], length, length).map((digits) => digits.join("")),
  ),
);

/** Two guesses against the secret 456. */
const guesses = (from: string, to: string) =>
  [
    [from, "456"],
    [to, "456"],
  ] as const;

export default defineChecks([
  examples("It counts the digits in the right place", [
    ["416", "456"],
    ["456", "456"],
    ["444", "456"],
  ]),
  examples("With no digit in the right place, it gives 0", [
    ["564", "456"],
    ["123", "456"],
  ]),
  differences(
    "Each right place adds 1",
    [guesses("123", "423"), guesses("423", "453"), guesses("123", "126")],
    { weight: 2 },
  ),
  differences("A digit in the wrong place adds nothing", [guesses("123", "124"), guesses("423", "465")], {
    weight: 2,
  }),
  returnsANumber([["416", "456"]]),
  edgeCases(
    "Short and long secrets work",
    [
      ["7", "7"],
      ["7", "8"],
      ["0123456789", "0123456789"],
    ],
    { weight: 0.5 },
  ),
  generated("Any guess", guessAndSecret, { weight: 0.5 }),
]);
