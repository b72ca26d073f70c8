import { defineChecks } from "stepwise/checks";
import { evenDrawTests } from "../evenDraws.ts";
import { PUZZLES } from "../show.ts";

const rule = "Each of the starter's five puzzles should be equally likely.";

export default defineChecks(evenDrawTests(PUZZLES, "puzzle", rule));
