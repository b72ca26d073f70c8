import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

const SOME = ["123", "145", "456", "671"];
const REPLIES = ["Bagels", "Pico", "Fermi", "Pico Pico", "Fermi Pico", "Fermi Fermi", "Fermi Pico Pico"];

// With few digits to choose from, a guess and a secret often share some.
const secret = any.selection([..."012345"], 3, 3).map((digits) => digits.join(""));
const secrets = any.array(secret, 0, 12).map((list) => [...new Set(list)]);

export default defineChecks([
  examples("Only the secrets that fit are kept", [
    [SOME, "189", "Fermi"],
    [SOME, "189", "Pico"],
    [SOME, "189", "Bagels"],
  ]),
  edgeCases("Wins, repeated digits and empty lists work", [
    [SOME, "456", "You got it!"],
    [SOME, "444", "Fermi Pico Pico"],
    [["123", "231", "312"], "123", "Pico Pico Pico"],
    [SOME, "890", "Fermi"],
    [[], "123", "Pico"],
  ]),
  generated(
    "Any list works, and is left as it was",
    any.tuple(secrets, any.text("012345", 3, 3), any.oneOf(...REPLIES)),
    { keepsArguments: true, returnsNew: true },
  ),
]);
