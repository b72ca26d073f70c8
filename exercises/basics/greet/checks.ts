import { defineChecks, test } from "stepwise/checks";

export default defineChecks([
  test("It greets whoever is playing", (t) => {
    for (const name of ["Ada", "Yusuf", "Mei Ling"]) {
      const turn = t.run({ answers: [name] });
      turn.expect("hello");
      turn.expect(name, [], "Print the name that the player typed.");
    }
  }),
]);
