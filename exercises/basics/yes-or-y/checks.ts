import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["game starts", "maybe later"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("yes starts the game", "game starts", singly("yes")),
  replies("y starts the game", "game starts", singly("y")),
  replies("Any other answer does not start it", "maybe later", singly("no", "n", "yellow", "ye", "")),
  anyReplyTest(REPLIES, singly("yes", "no")),
]);
