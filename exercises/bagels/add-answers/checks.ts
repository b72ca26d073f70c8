import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each, returnsANumber } from "../../calls.ts";

const lists = (...texts: string[]): [string[]][] => each(texts.map((text) => text.split(",")));

export default defineChecks([
  examples("Good answers are added up", lists("5,2", "10,07,3")),
  examples("A word adds nothing", lists("5,2,ten", "8,4x")),
  examples("The answers after a bad one are still added", lists("5,ten,2", "a,b,6", "1,,9")),
  examples("An answer with a sign, a point or a space is skipped", lists("4,-3", "4,1.5", "4, 2")),
  edgeCases("With no good answer, it gives 0", [...lists("no"), [[]]]),
  returnsANumber(lists("5,2")),
  generated("Any answers", any.tuple(any.array(any.text("0123456789x-", 0, 3), 0, 8))),
]);
