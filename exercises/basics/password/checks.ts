import { defineChecks, test } from "stepwise/checks";

const REPLIES = ["come in", "go away"];

export default defineChecks([
  test("Only sesame gets you in", (t) => {
    t.run({ answers: ["sesame"] }).expect("come in", REPLIES);
    for (const word of ["please", "dragon", "ses", "sesames", ""])
      t.run({ answers: [word] }).expect("go away", REPLIES);
  }),
]);
