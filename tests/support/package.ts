import { join } from "node:path";
import { ROOT } from "../../src/node/paths.ts";

/** The built command. Unit tests have it in a copy of the package whose site is empty: see `setup/unit.ts`. */
export const COMMAND = join(process.env.STEPWISE_TEST_PACKAGE ?? ROOT, "bin/stepwise.js");
