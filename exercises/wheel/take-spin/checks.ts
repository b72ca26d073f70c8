import { defineChecks, eachCase, type Test, test } from "stepwise/checks";
import { turnAfter } from "../turnAfter.ts";

/** What is typed, and the number that is due afterwards. */
type Spins = readonly [answers: string, due: number];

function leaves(name: string, phrase: string, cases: readonly Spins[]): Test {
  return eachCase(name, cases, (t, [answers, due]) =>
    turnAfter(t, answers.split(" ")).expectValue(phrase, due),
  );
}

export default defineChecks([
  test('A prize of 0 gets "bankrupt"', (t) => turnAfter(t, [0]).expect("bankrupt")),
  eachCase("Any other prize is told, before the consonant is picked", [300, 900, 100], (t, prize) => {
    const turn = turnAfter(t, [prize]);
    turn.expectValue("landed on #", prize);
    turn.expect("landed on", ["bankrupt"]);
  }),
  leaves("A consonant pays the prize for each time that it appears", "total is #", [
    ["300 l", 600],
    ["500 H", 500],
    ["900 n", 900],
    ["200 z", 0],
  ]),
  leaves("The money is added to the total", "total is #", [
    ["300 t 100 b", 400],
    ["500 r 900 q", 500],
  ]),
  leaves("Going bankrupt empties the total", "total is #", [
    ["300 t 0", 0],
    ["900 h 0 200 r", 200],
  ]),
  leaves("Only a missing consonant costs a chance", "# chances left", [
    ["100 z", 4],
    ["100 z 200 q", 3],
    ["300 t", 5],
    ["300 l", 5],
    ["0", 5],
  ]),
  test("A consonant can be picked only once", (t) => {
    const turn = turnAfter(t, [300, "t", 100, "t"]);
    if (turn.whole.says("total is")) turn.should("ask for another consonant", "took T a second time");
  }),
  eachCase(
    "There are three spins, and a bankrupt player picks no consonant",
    ["0 0 0", "100 t 0 200 z"],
    (t, answers) => turnAfter(t, answers.split(" ")).expectEnd("That was the third spin."),
  ),
]);
