import { defineChecks, range, test } from "stepwise/checks";

export default defineChecks([
  test("It counts down to 1, then lifts off", (t) => {
    for (const start of [3, 1, 5, 12]) {
      const turn = t.run({ answers: [`${start}`] });
      const due = range(1, start).reverse().join(", ");
      const counted = turn.digits.join(", ");
      if (counted !== due) turn.should(`count ${due}`, counted ? `counted ${counted}` : "printed no numbers");
      turn.expect("lift off");
      const isEarly = turn.after(`${start}`).before("1").says("lift off") && start > 1;
      if (isEarly || !turn.after("1").says("lift off"))
        turn.should('say "lift off" only after 1', "said it sooner");
    }
  }),
]);
