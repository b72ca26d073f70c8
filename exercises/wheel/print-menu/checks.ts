import { defineChecks, type Tester, type Turn, test } from "stepwise/checks";

const QUESTION = "what do you want to do next";
const OPTIONS = ["1 spin the wheel", "2 buy a vowel", "3 guess the puzzle", "4 quit"];
/** What to add to a failure of the first call, and of the second. */
const CALLS = [
  "",
  "That was the second call. A variable outside the function keeps its value between calls.",
];

function menu(t: Tester): Turn {
  const turn = t.run();
  if (turn.isEmpty && typeof turn.value === "string")
    turn.should("print the menu", "only returned it", "Use console.log to show it.");
  return turn;
}

export default defineChecks([
  test("It prints the question, every time", (t) => {
    for (const why of CALLS) menu(t).expect(QUESTION, [], why);
  }),
  test("The four options follow, numbered and in order", (t) => {
    for (const why of CALLS) {
      const turn = menu(t);
      for (const option of OPTIONS) turn.expect(option, [], why);
      if (!turn.saysInOrder([QUESTION, ...OPTIONS]))
        turn.should("print the question and then options 1 to 4, in that order", undefined, why);
    }
  }),
]);
