import { defineChecks, differences, edgeCases, examples, generated } from "stepwise/checks";
import { returnsANumber } from "../../calls.ts";
import { against456, anyGuessAndSecret } from "../guesses.ts";

export default defineChecks([
  examples(
    "It counts the digits that the secret has in another place",
    against456("564", "124", "512", "615"),
  ),
  examples("A digit in the right place is no Pico", against456("465", "456", "416")),
  differences("A digit that the secret lacks adds nothing", [
    [
      ["124", "456"],
      ["894", "456"],
    ],
  ]),
  examples("A repeated digit can earn a Pico each time", against456("444", "144", "555")),
  returnsANumber(against456("564")),
  edgeCases("Short and long secrets work", [
    ["7", "8"],
    ["1234567890", "0123456789"],
  ]),
  generated("Any guess", anyGuessAndSecret),
]);
