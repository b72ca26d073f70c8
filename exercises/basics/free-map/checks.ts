import { defineChecks, eachCase } from "stepwise/checks";
import { enter, singly } from "../answers.ts";
import { valueTest } from "../firstRules.ts";

export default defineChecks([
  valueTest("Each apple costs 3 coins", "cost is #", singly(6, 2, 0), (apples) => apples * 3),
  eachCase("5 apples or more earn a map", singly(6, 5, 12), (t, apples) =>
    enter(t, apples).expect("free map"),
  ),
  eachCase("Fewer apples earn no map", singly(2, 4, 0), (t, apples) => {
    const turn = enter(t, apples);
    if (turn.says("free map")) turn.should('not say "free map"');
  }),
  eachCase("The cost comes first, and everyone is told goodbye last", singly(6, 2), (t, apples) => {
    const turn = enter(t, apples);
    turn.expect("goodbye");
    const due = ["cost is", "free map", "goodbye"].filter((phrase) => turn.says(phrase));
    if (!turn.saysInOrder(due)) turn.should(`say ${due.map((phrase) => `"${phrase}"`).join(", and then ")}`);
  }),
]);
