import { any, defineChecks, edgeCases, examples, generated } from "stepwise/checks";

const pairs = (...texts: string[]): string[][] => texts.map((text) => text.split(" "));
const few = any.text("012", 1, 4);

export default defineChecks([
  examples(
    "Another order of the same digits gives true",
    pairs("564 456", "456 645", "0123456789 9081726354"),
  ),
  edgeCases("Equal strings give true", pairs("456 456", "7 7", "909 909")),
  examples("A different digit gives false", pairs("457 456", "14 23", "0123456789 0123456788")),
  examples("Each digit must be there as many times in both", pairs("445 455", "1122 1112")),
  edgeCases("Different lengths give false", pairs("45 456", "456 45", "012 12", "4 44")),
  generated("Any two strings", any.tuple(few, few)),
]);
