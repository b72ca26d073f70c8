import { defineChecks, test } from "stepwise/checks";
import { expectFair, expectRepeats, rangeTests, wholeNumbers } from "../../draws.ts";

const SPIN = wholeNumbers(1, 3, [], "Each of 1, 2 and 3 should have the same chance.");

export default defineChecks([
  ...rangeTests([SPIN], "1", "3", 30),
  test("The numbers that come up are equally likely", (t) => expectFair(t, SPIN, 1200), { weight: 2 }),
  test("One spin does not depend on the spin before", (t) => expectRepeats(t, SPIN)),
]);
