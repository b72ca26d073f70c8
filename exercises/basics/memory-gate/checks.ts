import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { expectReply, replyTests } from "../firstRules.ts";

const VERDICTS = ["that is right", "that is wrong"];
const gate = replyTests(["gate opens", "gate stays shut"]);

/** Stops after the second answer, so that a mistake at the gate does not count here. */
const water = (name: string, verdict: string, answers: readonly string[]): Test =>
  eachCase(name, answers, (t, answer) =>
    t.play(function* () {
      yield "zimzam";
      expectReply(yield answer, verdict, VERDICTS);
    }),
  );

export default defineChecks([
  water("ice is right", "that is right", ["ice"]),
  water("Any other answer about the water is wrong", "that is wrong", ["sand", "rice", "zimzam", ""]),
  gate("The same magic word opens the gate", "gate opens", [
    ["zimzam", "ice", "zimzam"],
    ["bolo", "sand", "bolo"],
    ["purple fish", "ice", "purple fish"],
  ]),
  gate("A different word leaves the gate shut", "gate stays shut", [
    ["zimzam", "ice", "zamzim"],
    ["bolo", "sand", "bol"],
    ["pip", "ice", "bolo"],
    ["pip", "ice", "ice"],
    ["pip", "sand", ""],
  ]),
]);
