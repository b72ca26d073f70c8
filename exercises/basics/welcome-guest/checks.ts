import { defineChecks, eachCase, test } from "stepwise/checks";
import { printing } from "../functionTests.ts";

const GUESTS: [string, number][] = [
  ["Yusuf", 9],
  ["Mei", 12],
  ["Ada", 1],
];

export default defineChecks([
  eachCase("It prints the name that it is given", GUESTS, (t, guest) =>
    printing(t, guest).expect(guest[0], ["Ada"]),
  ),
  eachCase("It prints the room that it is given", GUESTS, (t, guest) =>
    printing(t, guest).expectOneValue("room #", guest[1]),
  ),
  test('It prints "welcome"', (t) => printing(t, ["Yusuf", 9]).expect("welcome")),
]);
