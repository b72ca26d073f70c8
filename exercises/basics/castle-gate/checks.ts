import { defineChecks, eachCase } from "stepwise/checks";
import { programCalls } from "../functionTests.ts";

const VISITORS = ["3", "1", "2", "12"];

export default defineChecks([
  eachCase("The bell rings once for each visitor", VISITORS, (t, visitors) => {
    const turn = t.run({ answers: [visitors] });
    const rings = turn.count("ding dong");
    if (rings !== Number(visitors))
      turn.should(
        'say "ding dong" once for each visitor',
        `said it ${rings === 1 ? "once" : `${rings} times`}`,
      );
  }),
  eachCase("The gate opens once, after the last ring", VISITORS, (t, visitors) => {
    const turn = t.run({ answers: [visitors] });
    turn.expect("gate opens");
    if (turn.count("gate opens") > 1) turn.should("open the gate once", "opened it more than once");
    if (turn.after("gate opens").says("ding dong"))
      turn.should("open the gate after the last ring", "opened it sooner");
  }),
  programCalls("It calls both functions", [
    ["ringBell", ["3"]],
    ["openGate", ["3"]],
  ]),
]);
