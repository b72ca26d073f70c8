import { defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { against456, anyGuessAndSecret } from "../guesses.ts";

export default defineChecks([
  examples("A digit in the right place earns a Fermi, and nothing more", against456("412", "156", "456")),
  examples("A digit in another place earns a Pico", against456("124", "512", "564")),
  examples("Any other digit earns nothing", against456("123", "000")),
  examples("The clues come from left to right", against456("469", "546", "444")),
  edgeCases("Short and long secrets work", [
    ["7", "7"],
    ["0123456798", "0123456789"],
  ]),
  generated("Any guess", anyGuessAndSecret),
]);
