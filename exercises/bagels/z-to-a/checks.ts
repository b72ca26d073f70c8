import { any, defineChecks, generated } from "stepwise/checks";
import { aspect, each } from "../../calls.ts";
import { anyNames, leavesItAlone } from "../lists.ts";

const TEAMS = each([
  ["Bo", "Eve", "Ada"],
  ["Ada", "Al", "Di", "Ada"],
]);

export default defineChecks([
  aspect("The names are in order from Z to A", TEAMS, ({ value }, [names]) => {
    return (
      String(value)
        .match(/[A-Z][a-z]*/g)
        ?.join() === names.toSorted().reverse().join()
    );
  }),
  aspect("It returns a string, with a comma and a space between the names", TEAMS, ({ value }) => {
    return typeof value === "string" && /^\w+(, \w+)+$/.test(value);
  }),
  leavesItAlone(TEAMS),
  generated("Any names", any.tuple(anyNames(1)), { keepsArguments: true }),
]);
