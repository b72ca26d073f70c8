import { defineChecks, eachCase } from "stepwise/checks";
import { programCalls } from "../functionTests.ts";

const CHESTS = [
  ["50", "2"],
  ["7", "12"],
  ["30", "4"],
];

export default defineChecks([
  eachCase("The second answer is the number of gems", CHESTS, (t, answers) =>
    t.run({ answers }).expectOneValue("# gems", Number(answers[1])),
  ),
  eachCase("The first answer is the number of coins", CHESTS, (t, answers) =>
    t.run({ answers }).expectOneValue("# coins", Number(answers[0])),
  ),
  programCalls("It calls showChest", [["showChest", ["50", "2"]]]),
]);
