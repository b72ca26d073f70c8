import { defineChecks, eachCase, type Moves, type Turn } from "stepwise/checks";
import { type Asking, againTest, refusalTests, takes, wordsTest } from "../../asking.ts";

const REFUSAL = "isn't a valid option";
const MENU = "what do you want to do next";
/** Other ways to name an option, which a generous menu might take. */
const SHORTCUTS = ["s", "b", "g", "q", "Q", "spin", "buy", "guess", "quit", "exit", "one"];
/** Symbols that slip through a pattern, and names that every array or object has. */
const ODDITIES = ["|", "-", "length", "constructor"];

/** An introduction above the menu may quote the refusal, which must still count as a reply when it is due. */
function expectRefusal(turn: Turn, _answer: string, opening: Turn): void {
  const onlyIntroduced = opening.says(MENU) && !opening.after(MENU).says(REFUSAL) && !turn.whole.says(MENU);
  if (!(onlyIntroduced && turn.whole.says(REFUSAL))) turn.expect(REFUSAL);
}

const asking: Asking = {
  good: ["2", "1", "3", "4"],
  bad: {
    "Other numbers are refused": ["5", "0", "-3", "12", "2.5", "-1", "9", "10", "23", "34", "1234", "1.5"],
    "Words and empty answers are refused": [
      "hello",
      "a",
      "",
      "1x",
      "x1",
      "?",
      ",",
      "NaN",
      "1 2",
      "2)",
      ...SHORTCUTS,
      ...ODDITIES,
    ],
  },
  why: () => "Only 1, 2, 3 and 4 are options.",
  expectTaken(turn, answer) {
    turn.expectReturn(Number(answer));
    if (turn.says(REFUSAL)) turn.should("accept it", `said "${REFUSAL}"`);
  },
  wordsFor: () => expectRefusal,
};

export default defineChecks([
  eachCase("It calls printMenu, and then asks, every time", ["first", "second"], (t, call) => {
    const why = `That was the ${call} call. Each call must show the menu with printMenu before its first question.`;
    function* chooseOne(opening: Turn): Moves {
      opening.expectQuestion();
      opening.expectCall("printMenu", why);
      yield "1";
    }
    t.play(chooseOne, { watch: ["printMenu"] });
  }),
  eachCase(
    "1, 2, 3 and 4 are returned as numbers",
    asking.good.toSorted(),
    (t, option) => takes(t, asking, option),
    { weight: 2 },
  ),
  ...refusalTests(asking),
  wordsTest(`A refusal says "${REFUSAL}"`, asking),
  againTest(asking),
]);
