import { any, defineChecks, examples, generated } from "stepwise/checks";
import { each } from "../../calls.ts";
import { anyNames, leavesItAlone, returnsANewArray } from "../lists.ts";

const TEAMS = each([["Ada", "Bo"], ["Cy"], ["Eve", "Bo", "Eve"]]);

export default defineChecks([
  examples("The copy has the same items, in the same order", TEAMS),
  returnsANewArray([...TEAMS, [[]]]),
  leavesItAlone(TEAMS),
  generated("Any array", any.tuple(anyNames(0)), { returnsNew: true, keepsArguments: true }),
]);
