import { defineChecks } from "stepwise/checks";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["chest opens", "stays shut"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("A key and a lamp open the chest", "chest opens", [["yes", "yes"]]),
  replies("Only one of them is not enough", "stays shut", [
    ["yes", "no"],
    ["no", "yes"],
    ["yes", "maybe"],
    ["", "yes"],
  ]),
  replies("With neither, the chest stays shut", "stays shut", [["no", "no"]]),
  anyReplyTest(REPLIES, [
    ["yes", "yes"],
    ["no", "no"],
  ]),
]);
