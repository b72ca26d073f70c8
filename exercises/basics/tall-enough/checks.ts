import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["you may ride", "too short"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("Anyone over 120 may ride", "you may ride", singly(135, 121, 120.5, 200)),
  replies("Exactly 120 may ride", "you may ride", singly(120)),
  replies("Anyone under 120 is too short", "too short", singly(110, 119, 119.5, 95)),
  anyReplyTest(REPLIES, singly(135, 110)),
]);
