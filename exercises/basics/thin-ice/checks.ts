import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["ice holds", "ice breaks"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("Below 20, the ice holds", "ice holds", singly(8, 19, 12, 0)),
  replies("Above 20, the ice breaks", "ice breaks", singly(35, 21, 100)),
  replies("20 is not less than 20, so the ice breaks", "ice breaks", singly(20)),
  anyReplyTest(REPLIES, singly(8, 35)),
]);
