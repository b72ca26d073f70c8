import { defineChecks, eachCase, test } from "stepwise/checks";
import { programCalls } from "../functionTests.ts";

const SOUNDS = ["roar", "zzz"];

export default defineChecks([
  test('After "yes", the dragon roars', (t) => t.run({ answers: ["yes"] }).expect("roar", SOUNDS)),
  eachCase("After any other answer, it snores", ["no", "maybe"], (t, answer) =>
    t.run({ answers: [answer] }).expect("zzz", SOUNDS),
  ),
  programCalls("It calls the functions", [
    ["roar", ["yes"]],
    ["snore", ["no"]],
  ]),
]);
