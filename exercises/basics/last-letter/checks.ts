import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";

const WORDS = each(["dragon", "gold", "KEY"]);

export default defineChecks([
  examples("It gives the last letter as a capital", WORDS),
  aspect(
    "It returns one letter of the word",
    WORDS,
    ({ value }, [word]) =>
      typeof value === "string" && value.length === 1 && word.toUpperCase().includes(value.toUpperCase()),
  ),
  aspect(
    "What it returns is in capitals",
    WORDS,
    ({ value }) => typeof value === "string" && /^[A-Z]+$/.test(value),
  ),
  examples("A word of one letter works", each("aZ")),
  generated("Any word", any.tuple(any.text("abcxyzABC", 1, 12))),
]);
