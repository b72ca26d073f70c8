import { defineChecks } from "stepwise/checks";
import type { Answers } from "../answers.ts";
import { resultTests } from "../loopChecks.ts";

export default defineChecks(
  resultTests<Answers>({
    asks: "It asks three questions, and then ends",
    phrase: "votes for the cave #",
    answers: (votes) => votes,
    due: (votes) => votes.filter((vote) => vote === "yes").length,
    rules: {
      "It counts each yes": [
        ["yes", "no", "yes"],
        ["yes", "yes", "yes"],
        ["no", "yes", "no"],
        ["yes", "", "no"],
      ],
      "Other answers are not counted": [
        ["no", "no", "no"],
        ["maybe", "", "no"],
      ],
    },
  }),
);
