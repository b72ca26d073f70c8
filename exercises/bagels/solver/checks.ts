import { any, defineChecks, eachCase, edgeCases, examples, generated, show } from "stepwise/checks";
import { aspect, itemsOf } from "../../calls.ts";

const SOME = ["123", "145", "456", "671"];
const REPLIES = ["Bagels", "Pico", "Fermi", "Pico Pico", "Fermi Pico", "Fermi Fermi", "Fermi Pico Pico"];

// With few digits to choose from, a guess and a secret often share some.
const secret = any.selection([..."012345"], 3, 3).map((digits) => digits.join(""));
const secrets = any.array(secret, 0, 12).map((list) => [...new Set(list)]);
const anyCall = any.tuple(secrets, any.text("012345", 3, 3), any.oneOf(...REPLIES));

export default defineChecks([
  examples("Only the secrets that fit are kept", [
    [SOME, "189", "Fermi"],
    [SOME, "189", "Pico"],
    [SOME, "189", "Bagels"],
  ]),
  edgeCases("Wins and repeated digits work", [
    [SOME, "456", "You got it!"],
    [SOME, "444", "Fermi Pico Pico"],
  ]),
  edgeCases("When no secret fits, it gives []", [
    [SOME, "890", "Fermi"],
    [[], "123", "Pico"],
  ]),
  aspect(
    "It returns secrets from the list, in the order that they came",
    [
      [SOME, "189", "Fermi"],
      [SOME.toReversed(), "189", "Fermi"],
    ] as const,
    (turn, [list]) => {
      const kept = itemsOf(turn);
      return kept.length > 0 && show(kept) === show(list.filter((one) => kept.includes(one)));
    },
  ),
  eachCase(
    "It returns a new array, and leaves the list as it was",
    anyCall,
    (t, args) => {
      const turn = t.run({ args });
      if (!Array.isArray(turn.value) || show(turn.args) !== show(args))
        t.matches(args, { keepsArguments: true });
      turn.expectNew();
    },
    { weight: 2 },
  ),
  edgeCases("Every secret that fits is kept", [
    [["123", "231", "312"], "123", "Pico Pico Pico"],
    [["145", "123"], "189", "Fermi"],
  ]),
  generated("Any list", anyCall),
]);
