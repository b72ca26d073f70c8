import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["gold medal", "silver medal", "bronze medal", "no medal"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("90 or more is gold", "gold medal", singly(95, 90, 91, 150)),
  replies("70 to 89 is silver", "silver medal", singly(80, 70, 89)),
  replies("50 to 69 is bronze", "bronze medal", singly(60, 50, 69)),
  replies("49 or less has no medal", "no medal", singly(20, 49, 0)),
  anyReplyTest(REPLIES, singly(95, 20)),
]);
