import { defineChecks } from "stepwise/checks";
import { timesTests } from "../loopChecks.ts";

export default defineChecks(timesTests("dong", "all is quiet"));
