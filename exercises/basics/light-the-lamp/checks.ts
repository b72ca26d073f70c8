import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["you see gold", "too dark"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("After yes, you see gold", "you see gold", singly("yes")),
  replies("After any other answer, it is too dark", "too dark", singly("no", "later", "yesterday", "")),
  anyReplyTest(REPLIES, singly("yes", "no")),
]);
