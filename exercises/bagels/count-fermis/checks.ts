import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

const guessAndSecret = any.integer(1, 10).chain((length) =>
  any.tuple(
    any.text("0123456789", length, length),
    any.selection([..."0123456789"], length, length).map((digits) => digits.join("")),
  ),
);

export default defineChecks([
  examples("A digit in the right place counts", [
    ["416", "456"],
    ["456", "456"],
  ]),
  examples("A digit in the wrong place does not", [
    ["564", "456"],
    ["444", "456"],
  ]),
  edgeCases("Short and long secrets work", [
    ["7", "7"],
    ["7", "8"],
    ["0123456789", "0123456789"],
  ]),
  generated("Any guess", guessAndSecret),
]);
