import { defineChecks, test } from "stepwise/checks";

export default defineChecks([
  test("It prints the hours in 3 weeks", (t) => t.run().expectValue("# hours", 3 * 7 * 24)),
]);
