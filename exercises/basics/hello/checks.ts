import { defineChecks, test } from "stepwise/checks";

export default defineChecks([test("It says hello to the world", (t) => t.run().expect("hello world"))]);
