import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["well done", "bad luck"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("snow is right", "well done", singly("snow")),
  replies("Any other answer is wrong", "bad luck", singly("rain", "milk", "snowman", "sno", "")),
  anyReplyTest(REPLIES, singly("snow", "milk")),
]);
