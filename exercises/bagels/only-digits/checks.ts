import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { DIGITS } from "../digits.ts";

const each = (...texts: string[]): string[][] => texts.map((text) => [text]);
const digits = any.text(DIGITS.join(""), 0, 15);
const oneStranger = any
  .tuple(digits, any.oneOf(..."a .-+e,/:_xZ", ""), digits)
  .map((parts) => [parts.join("")]);

export default defineChecks([
  examples("Digits are accepted, and letters are not", each("123", "007", "abc", "12a")),
  examples("An empty string has no digits", each("", "5")),
  edgeCases(
    "Every digit counts, at any length",
    each(...DIGITS, "000", "0123456789", "9".repeat(25), "12".repeat(155), `${"1".repeat(310)}x`),
  ),
  edgeCases(
    "Every character is looked at",
    each("a12", "1a2", "123a", "1234567x", "a", "/", ":", ",", "٣", "²", "321"),
  ),
  edgeCases(
    "Signs, points and spaces are not digits",
    each(
      "-12",
      "+12",
      "1.5",
      "1.0",
      "12.",
      "1e3",
      "0x1",
      " ",
      " 12",
      "12 ",
      "1 2",
      "1\n",
      "Infinity",
      "NaN",
      "42",
    ),
  ),
  generated("Any text", oneStranger),
]);
