import { defineChecks, eachCase } from "stepwise/checks";
import { programCalls } from "../functionTests.ts";

export default defineChecks([
  programCalls("It calls main", [["main", ["3"]]]),
  eachCase("It asks once, and shows the right price", [3, 0, 1, 12], (t, horses) =>
    t.run({ answers: [`${horses}`] }).expectOneValue("price is #", 5 + horses * 3),
  ),
  programCalls(
    "It calls the three small functions",
    ["readHorses", "getPrice", "showPrice"].map((name) => [name, ["3"]]),
  ),
]);
