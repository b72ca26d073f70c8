import { defineChecks, eachCase, range, type Test, type Turn } from "stepwise/checks";
import { enter } from "../answers.ts";
import { expectOnly } from "../replies.ts";

const MISSES = [
  ["moon", "mon"],
  ["sun", "sunny"],
  ["Moon", "moon"],
] as const;

function afterMiss(name: string, expect: (turn: Turn) => void): Test {
  return eachCase(name, MISSES, (t, [first, second]) =>
    t.play(function* () {
      yield first;
      expect(yield second);
    }),
  );
}

export default defineChecks([
  eachCase('A pair that matches gets "saved"', ["moon", "dragon"], (t, word) =>
    expectOnly(enter(t, [word, word]), "saved", ["different"]),
  ),
  afterMiss("After a pair that does not match, it asks again", (turn) => turn.expectQuestion()),
  afterMiss('A pair that does not match gets "different"', (turn) =>
    expectOnly(turn, "different", ["saved"]),
  ),
  eachCase(
    "It asks for both words again, as often as it takes",
    [
      ["moon", "mon", "star", "star"],
      ["moon", "mon", "mon", "moon", "sun", "moon", "sky", "sky"],
      [...range(1, 24).map((number) => `word${number}`), "sky", "sky"],
    ],
    (t, words) => expectOnly(enter(t, words), "saved", ["different"]),
  ),
]);
