import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { returnsAString, textOf } from "../functionTests.ts";

const CALLS = each(["hi", "Run!", "a", "go on"]);

export default defineChecks([
  examples("Each character is doubled", CALLS),
  examples("Empty text gives the empty string", each([""])),
  aspect("The result is twice as long", CALLS, (turn, [text]) => textOf(turn).length === text.length * 2),
  returnsAString(CALLS),
  generated("Any text", any.tuple(any.text("abZ1! ", 1, 12))),
]);
