import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["is even", "is odd"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("Even numbers are even", "is even", singly(10, 2, 4, 0, 36, 1008)),
  replies("Odd numbers are odd", "is odd", singly(7, 1, 3, 25, 999)),
  anyReplyTest(REPLIES, singly(10, 7)),
]);
