import { defineChecks, test } from "stepwise/checks";
import { expectEvenDraws } from "../evenDraws.ts";
import { WEDGES } from "../show.ts";

const rule = "Each of 0, 100, 200, 300, 500 and 900 should be equally likely.";

export default defineChecks([
  test("Every wedge can come up, equally often, and nothing else can", (t) => {
    expectEvenDraws(t, WEDGES, "wedges", rule);
  }),
]);
