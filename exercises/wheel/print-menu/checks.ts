import { defineChecks, eachCase, type Tester, type Turn, test } from "stepwise/checks";

const QUESTION = "what do you want to do next";
const CHOICES = ["spin the wheel", "buy a vowel", "guess the puzzle", "quit"];
const OPTIONS = CHOICES.map((choice, index) => `${index + 1} ${choice}`);
const IN_ORDER = "print the question and then options 1 to 4, in that order";

function menu(t: Tester): Turn {
  const turn = t.run();
  if (turn.isEmpty && typeof turn.value === "string")
    turn.should("print the menu", "only returned it", "Use console.log to show it.");
  return turn;
}

/** The lines of the menu that a turn has. It fails unless there are at least two. */
function linesIn(turn: Turn, lines: readonly string[]): string[] {
  const said = lines.filter((line) => turn.says(line));
  return said.length > 1 ? said : turn.should(IN_ORDER);
}

export default defineChecks([
  test("It prints the question", (t) => menu(t).expect(QUESTION)),
  eachCase("Each option is there, after its number", OPTIONS, (t, option) => {
    t.startAfresh();
    menu(t).expect(option);
  }),
  test("The question and the options are in order", (t) => {
    const turn = menu(t);
    const isNumbered = OPTIONS.every((option) => turn.says(option));
    if (!turn.saysInOrder(linesIn(turn, [QUESTION, ...(isNumbered ? OPTIONS : CHOICES)])))
      turn.should(IN_ORDER);
  }),
  test("A second call prints the menu again", (t) => {
    const [first, second] = [menu(t), menu(t)];
    const why = "That was the second call. A variable outside the function keeps its value between calls.";
    for (const line of linesIn(first, [QUESTION, ...OPTIONS, ...CHOICES])) second.expect(line, [], why);
  }),
]);
