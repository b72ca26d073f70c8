import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["you may cross", "need more coins", "go away"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("A wrong password is sent away, with no second question", "go away", singly("sun", "moons", "")),
  replies("The password and 3 coins or more may cross", "you may cross", [
    ["moon", 4],
    ["moon", 3],
    ["moon", 20],
  ]),
  replies("The password and fewer coins is not enough", "need more coins", [
    ["moon", 2],
    ["moon", 0],
  ]),
  anyReplyTest(REPLIES, [["moon", 4], ["sun"]]),
]);
