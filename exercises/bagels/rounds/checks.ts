import { defineChecks, type Moves, type Tester, type Text, type Turn, test } from "stepwise/checks";

const REPLIES = ["not yet", "you got it", "goodbye"];

/** The question may name a reply, as in `Play again, or say goodbye?` */
function offersChoice(sentence: Text): boolean {
  return sentence.says("goodbye") && sentence.words(["or", "yes", "no", "y", "n"]).length > 0;
}

function expectNoReply(turn: Turn): void {
  const reply = REPLIES.find((phrase) => turn.says(phrase));
  if (reply) turn.should("just ask for a guess", `said "${reply}"`);
  turn.expectQuestion();
}

function* round(misses: readonly string[]): Moves {
  for (const miss of misses) {
    const turn = yield miss;
    if (miss === "") expectNoReply(turn);
    else turn.expect("not yet", REPLIES, "That was a wrong guess, in a round that is not over.");
    turn.expectQuestion();
  }
  const win = yield "456";
  const rivals = REPLIES.filter((reply) => win.withoutSentences(offersChoice).says(reply));
  win.expect("you got it", rivals, "That was the right guess, in a round that is not over.");
  win.expectQuestion("It should ask whether to play again.");
}

/** Plays a round for each of the answers to "play again?". Only the last of them is a no. */
function play(t: Tester, misses: readonly string[], answers: readonly string[]): void {
  t.play(function* () {
    for (const [index, answer] of answers.entries()) {
      yield* round(misses);
      const turn = yield answer;
      if (index < answers.length - 1) expectNoReply(turn);
      else {
        turn.expectEnd("The player does not want another round.");
        turn.expect("goodbye", REPLIES);
      }
    }
  });
}

export default defineChecks(
  [
    test("Saying no ends the game", (t) => {
      for (const answer of ["no", "", "okay"]) play(t, ["123", "654", "45", "4567"], [answer]);
    }),
    test("Saying yes starts a new round", (t) => play(t, ["123"], ["yes", "Y", "yep", "no"])),
    test("An empty guess is skipped", (t) => play(t, ["", "123", "", "", "789"], ["y", "no"])),
  ],
  { warmUp: { answers: ["123", "", "456"] } },
);
