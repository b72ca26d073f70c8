import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";

export default defineChecks([
  examples("It finds a digit after the start", each(["door3", "a1b", "room 12 is empty"])),
  examples("It finds a digit at the start", each(["3doors", "7"])),
  edgeCases("Every digit from 0 to 9 counts", each([..."0123456789"].map((digit) => `key${digit}`))),
  examples("Text with no digit gives false", each(["door", "no digits here!", ""])),
  generated("Any text", any.tuple(any.text("abcX !05", 0, 8))),
]);
