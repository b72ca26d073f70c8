import { defineChecks, examples } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("It finds the word in small letters", each(["I see a dragon", "dragon", "two dragons sleep"])),
  examples("It finds the word in capitals", each(["A DRAGON! Run!", "DRAGON"])),
  examples("It finds the word in a mixture of both", each(["Dragons sleep", "dRaGoN", "Is it a DRAGon?"])),
  examples("A message without the word gives false", each(["I see gold", "DRAG ON", "drago", "wagon", ""])),
]);
