import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("A palindrome gives true", each(["level", "noon", "a", "redivider"])),
  examples("A word with different ends gives false", each(["gold", "up", "bobs", "see"])),
  examples("The letters inside must match too", each(["label", "test", "reviewer"])),
  examples("Capital letters make no difference", each(["Anna", "leVEL"])),
  generated("Any word", any.tuple(any.text("abA", 1, 7))),
]);
