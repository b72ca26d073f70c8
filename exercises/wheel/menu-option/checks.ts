import { any, defineChecks, type Moves, type Tester, type Turn, test } from "stepwise/checks";

const REFUSAL = "isn't a valid option";
const MENU = "what do you want to do next";
/** Other ways to name an option, which a generous menu might take. */
const SHORTCUTS = ["s", "b", "g", "q", "Q", "spin", "buy", "guess", "quit", "exit", "one"];
/** Symbols that slip through a pattern, and names that every array or object has. */
const ODDITIES = ["|", "-", "length", "constructor"];

/** An introduction above the menu may quote the refusal, which must still count as a reply when it is due. */
function expectRefusal(turn: Turn, opening: Turn): void {
  const onlyIntroduced = opening.says(MENU) && !opening.after(MENU).says(REFUSAL) && !turn.whole.says(MENU);
  if (!(onlyIntroduced && turn.whole.says(REFUSAL))) turn.expect(REFUSAL);
}

/** Types answers that must be refused, then an option that must be returned. */
function chooses(t: Tester, refused: readonly string[], option: number): void {
  t.play(function* (opening) {
    for (const answer of refused) {
      const turn = yield answer;
      turn.expectQuestion("Only 1, 2, 3 and 4 are options.");
      expectRefusal(turn, opening);
    }
    const last = yield String(option);
    last.expectReturn(option);
    if (last.says(REFUSAL)) last.should("accept it", `said "${REFUSAL}"`);
  });
}

function refusesEach(t: Tester, answers: readonly string[]): void {
  for (const [index, answer] of answers.entries()) chooses(t, [answer], 1 + (index % 4));
}

const badAnswer = any.oneOf("hello", "a", "", "-3", "0", "5", "2.5", "12", "1x");

export default defineChecks([
  test("It calls printMenu, and then asks, every time", (t) => {
    function* chooseOne(opening: Turn, call: string): Moves {
      opening.expectQuestion();
      opening.expectCall(
        "printMenu",
        `That was the ${call} call. Each call must show the menu with printMenu before its first question.`,
      );
      (yield "1").expectEnd();
    }
    for (const call of ["first", "second"])
      t.play((opening) => chooseOne(opening, call), { watch: ["printMenu"] });
  }),
  test("1, 2, 3 and 4 are returned as numbers", (t) => [1, 2, 3, 4].map((option) => chooses(t, [], option))),
  test("Other numbers are refused", (t) =>
    refusesEach(t, ["5", "0", "-3", "12", "2.5", "-1", "9", "10", "23", "34", "1234", "1.5"])),
  test("Words and empty answers are refused", (t) =>
    refusesEach(t, ["hello", "a", "", "1x", "x1", "?", ",", "NaN", "1 2", "2)", ...SHORTCUTS, ...ODDITIES])),
  test("It asks again as often as it takes", (t) => {
    chooses(t, ["hello", "a", "-3", "5"], 2);
    t.forAll(
      any.tuple(any.array(badAnswer, 2, 6), any.integer(1, 4)),
      ([bad, option]) => chooses(t, bad, option),
      50,
    );
    chooses(t, Array(120).fill("5"), 4);
  }),
]);
