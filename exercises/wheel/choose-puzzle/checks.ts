import { defineChecks, test } from "stepwise/checks";
import { expectEvenDraws } from "../evenDraws.ts";
import { PUZZLES } from "../show.ts";

const rule = "Each of the starter's five puzzles should be equally likely.";

export default defineChecks([
  test("Every puzzle can come up, equally often, and nothing else can", (t) => {
    expectEvenDraws(t, PUZZLES, "puzzles", rule);
  }),
]);
