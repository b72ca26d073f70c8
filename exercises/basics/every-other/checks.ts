import { any, defineChecks, examples, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { textOf } from "../functionTests.ts";

const ODD = each(["gxoxlxd", "gaob coen", "a"]);
const EVEN = each(["rauano", "u1p2", ""]);

export default defineChecks([
  examples("It reads a text with an odd length", ODD),
  examples("It reads a text with an even length", EVEN),
  aspect(
    "It keeps about half of the characters",
    each(["gxoxlxd", "rauano"]),
    (turn, [text]) => Math.abs(textOf(turn).length - text.length / 2) < 1,
    { weight: 2 },
  ),
  generated("Any text", any.tuple(any.text("abcxZ ", 0, 15))),
]);
