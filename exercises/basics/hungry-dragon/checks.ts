import { defineChecks } from "stepwise/checks";
import { waitingTests } from "../loopChecks.ts";

export default defineChecks(
  waitingTests({
    goesOn: ["any other food", ["bread", "cheese", "", "fishes"]],
    stops: ["fish", ["fish"]],
    inside: "still hungry",
    closing: "thank you",
  }),
);
