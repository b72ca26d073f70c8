import { defineChecks } from "stepwise/checks";
import { rangeTests, wholeNumbers } from "../../draws.ts";

const rule = "Every whole number from 1 to 100 should have a chance, each time the function is called.";

export default defineChecks(rangeTests([wholeNumbers(1, 100, [], rule)], "1", "100", 400));
