import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";
import { DIGITS } from "../digits.ts";

const digits = any.text(DIGITS.join(""), 0, 15);
const oneStranger = any
  .tuple(digits, any.oneOf(..."a .-+e,/:_xZ", ""), digits)
  .map((parts) => [parts.join("")]);

export default defineChecks([
  examples("Digits are accepted", each(["123", "007", "5"])),
  edgeCases(
    "Every digit counts, at any length",
    each([...DIGITS, "000", "321", "0123456789", "9".repeat(25), "12".repeat(155)]),
  ),
  examples(
    "A letter is refused, wherever it is",
    each(["abc", "12a", "a12", "1a2", "123a", "1234567x", "a"]),
  ),
  examples("An empty string has no digits", each([""])),
  edgeCases(
    "Signs, points, spaces and other symbols are not digits",
    each(["-12", "+12", "1.5", "1.0", "12.", " ", " 12", "12 ", "1 2", "1\n", "/", ":", ",", "٣", "²"]),
  ),
  edgeCases(
    "Text that only looks like a number is refused",
    each(["1e3", "0x1", "Infinity", "NaN", `${"1".repeat(310)}x`]),
  ),
  generated("Any text", oneStranger),
]);
