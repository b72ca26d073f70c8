import { defineChecks, test } from "stepwise/checks";
import { expectOnly } from "../replies.ts";

const REPLIES = ["come in", "go away"];

export default defineChecks([
  test("Only sesame gets you in", (t) => {
    expectOnly(t.run({ answers: ["sesame"] }), "come in", REPLIES);
    for (const word of ["please", "dragon", "ses", "sesames", "open sesame", ""])
      expectOnly(t.run({ answers: [word] }), "go away", REPLIES);
  }),
]);
