import { defineChecks } from "stepwise/checks";
import { singly } from "../answers.ts";
import { anyReplyTest, replyTests } from "../firstRules.ts";

const REPLIES = ["366 days", "365 days"];
const replies = replyTests(REPLIES);

export default defineChecks([
  replies("A year that does not divide by 4 is no leap year", "365 days", singly(2023, 2022, 2025, 1)),
  replies("Most years that divide by 4 are leap years", "366 days", singly(2024, 1996, 2020, 4)),
  replies(
    "A year that divides by 100, but not by 400, is no leap year",
    "365 days",
    singly(1900, 2100, 1800),
  ),
  replies("A year that divides by 400 is a leap year", "366 days", singly(2000, 1600, 2400)),
  anyReplyTest(REPLIES, singly(2024, 2023)),
]);
