import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { valueTest } from "../firstRules.ts";

const TIMES = singly(135, 200, 45, 120, 61, 1439);

export default defineChecks([
  valueTest("It counts the full hours", "# hours", TIMES, (total) => Math.floor(total / 60)),
  valueTest("It counts the minutes that are left over", "# minutes", TIMES, (total) => total % 60),
]);
