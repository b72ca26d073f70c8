import { defineChecks, test } from "stepwise/checks";
import { printing } from "../functionTests.ts";

const [FIRST, SECOND] = ["pick a door", "find the gold"];

export default defineChecks([
  test(`It prints "${FIRST}"`, (t) => printing(t).expect(FIRST)),
  test(`It prints "${SECOND}"`, (t) => printing(t).expect(SECOND)),
  test("It prints both rules, in order", (t) => {
    const turn = printing(t);
    if (!turn.saysInOrder([FIRST, SECOND])) turn.should(`say "${FIRST}" and then "${SECOND}"`);
  }),
]);
