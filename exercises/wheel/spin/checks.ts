import { defineChecks } from "stepwise/checks";
import { evenDrawTests } from "../evenDraws.ts";
import { WEDGES } from "../show.ts";

const rule = "Each of 0, 100, 200, 300, 500 and 900 should be equally likely.";

export default defineChecks(evenDrawTests(WEDGES, "wedge", rule));
