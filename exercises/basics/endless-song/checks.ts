import { defineChecks } from "stepwise/checks";
import { waitingTests } from "../loopChecks.ts";

export default defineChecks(
  waitingTests({
    goesOn: ["yes", ["yes"]],
    stops: ["an answer that is not yes", ["no", "stop", ""]],
    inside: "la la la",
    closing: "goodbye",
  }),
);
