import { defineChecks, test } from "stepwise/checks";

export default defineChecks([
  test("It shows the title", (t) => t.run().expect("dragon doors")),
  test("It wishes you luck", (t) => t.run().expect("good luck")),
  test("It shows the title, then wishes you luck", (t) => {
    const turn = t.run();
    turn.expect("dragon doors");
    turn.expect("good luck");
    if (!turn.saysInOrder(["dragon doors", "good luck"]))
      turn.should("show the title first", "wished you luck first");
  }),
]);
