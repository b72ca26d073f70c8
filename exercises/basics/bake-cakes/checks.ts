import { defineChecks, eachCase } from "stepwise/checks";
import { enter } from "../answers.ts";
import { programCalls, saysMore } from "../functionTests.ts";

const CAKES = "you bake #";

export default defineChecks([
  eachCase("It says how many cakes you bake", [3, 1, 0, 12], (t, trays) =>
    enter(t, [trays]).expectOneValue(CAKES, trays * 6),
  ),
  saysMore("One more tray gives 6 more cakes", CAKES, [[["3"], ["4"], 6]]),
  programCalls("It calls bake", [["bake", ["3"]]]),
]);
