import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

const WORDS = each(["gold", "dragon", "up", "treasures"]);

export default defineChecks([
  examples("It returns both ends of the word", WORDS),
  aspect("The first letter comes first", WORDS, (turn, [word]) => textOf(turn)[0] === word[0], { weight: 2 }),
  aspect("The last letter comes last", WORDS, (turn, [word]) => textOf(turn).at(-1) === word.at(-1), {
    weight: 2,
  }),
  generated("Any word", any.tuple(any.text("abcxyz", 2, 12))),
]);
