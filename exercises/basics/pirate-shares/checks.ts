import { defineChecks, type Test, test } from "stepwise/checks";

const FOUND = 7 * 48 + 35;
const KEPT = FOUND - 59;
const EVENTS = ["they find", "each pirate gets"];

const gives = (name: string, phrase: string, coins: number): Test =>
  test(name, (t) => t.run().expectOneValue(phrase, coins));

export default defineChecks([
  gives("They find the coins in the chests and in the sand", "they find #", FOUND),
  gives("All the pirates share what is left after the sail", "each pirate gets #", KEPT / (5 + 3)),
  test("It tells the story in order", (t) => {
    const turn = t.run();
    if (!turn.saysInOrder(EVENTS)) turn.should(`say "${EVENTS.join('", and then "')}"`);
  }),
]);
