import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

export default defineChecks([
  examples("A word with an odd length gives its middle letter", each(["key", "sword", "a", "dragons"])),
  examples(
    "A word with an even length gives the second of its middle letters",
    each(["gold", "dragon", "up"]),
  ),
  aspect(
    "It returns one letter of the word",
    each(["sword", "gold"]),
    (turn, [word]) => textOf(turn).length === 1 && word.includes(textOf(turn)),
    { weight: 2 },
  ),
  generated("Any word", any.tuple(any.text("abcdefgh", 1, 15))),
]);
