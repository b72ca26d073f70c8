import { defineChecks, eachCase, type Test } from "stepwise/checks";
import { type Answers, enter } from "../answers.ts";
import { anyReplyTest, expectReply } from "../firstRules.ts";

const REPLIES = ["new record", "try again"];
const DENIALS = ["no new record", "not a new record"];

/** A player who loses may be told that it is no new record. */
function scores(name: string, isRecord: boolean, runs: readonly Answers[]): Test {
  return eachCase(name, runs, (t, answers) => {
    const turn = enter(t, answers);
    const isDenied = DENIALS.some((denial) => turn.says(denial));
    if (isRecord && isDenied) turn.should('say "new record"');
    expectReply(turn, isRecord ? "new record" : "try again", isDenied ? [] : REPLIES);
  });
}

export default defineChecks([
  scores("A higher score is a new record", true, [
    [80, 95],
    [80, 81],
    [9, 10],
    [0, 1],
    [250, 1000],
  ]),
  scores("A lower score is no record", false, [
    [80, 79],
    [100, 20],
    [5, 0],
    [300, 200],
  ]),
  scores("An equal score is no record", false, [
    [80, 80],
    [0, 0],
  ]),
  anyReplyTest(REPLIES, [
    [80, 95],
    [80, 20],
  ]),
]);
