import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { returnsAString, textOf } from "../functionTests.ts";

const SPELLS = each(["open the door", " Fly,  Dragon 2! ", "gold"]);
const sorted = (text: string): string => [...text.replaceAll(" ", "")].sort().join("");

export default defineChecks([
  examples("It returns the text without its spaces", SPELLS),
  examples("Text with nothing but spaces gives the empty string", each(["   ", ""])),
  aspect("No other character is lost", SPELLS, (turn, [text]) => sorted(textOf(turn)) === sorted(text)),
  returnsAString(SPELLS),
  generated("Any text", any.tuple(any.text("abZ1!  ", 0, 15))),
]);
