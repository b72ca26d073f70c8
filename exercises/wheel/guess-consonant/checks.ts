import { defineChecks, type Tester, type Turn, test, withValue } from "stepwise/checks";

const MAX_GUESSES = 5;
const [MISS, WIN, LOSS] = ["not right", "correctly guessed", "did not guess X"];
const LEFT = "# guesses left";
const REFUSED =
  "getAConsonant refuses that answer, so it costs nothing. Pass it the same list for the whole game.";

function expectMiss(turn: Turn, left: number): void {
  turn.expectQuestion(`Only X wins, and the player still had ${withValue(LEFT, left)}.`);
  turn.expect(MISS, [WIN, LOSS]);
  // A true count in a standing prompt serves, but a false one in the reply is wrong whatever the prompt says.
  const wrong = turn.values(LEFT).find((count) => count !== left);
  const due = `say "${withValue(LEFT, left)}"`;
  if (wrong !== undefined) turn.should(due, `said "${withValue(LEFT, wrong)}"`);
  if (!turn.whole.values(LEFT).includes(left)) turn.should(due);
}

/** Types the answers, which make a whole game, and holds each reply to the rules. */
function play(t: Tester, answers: string, watchCalls = false): void {
  t.play(
    function* (opening) {
      const guessed = new Set<string>();
      let turn = opening;
      let refused = false;
      for (const answer of answers.split(",")) {
        turn.expectQuestion();
        if (watchCalls && !refused)
          turn.expectCall("getAConsonant", "Each guess must come from a call of getAConsonant.");
        turn = yield answer;
        const letter = answer.toUpperCase();
        refused = !/^[B-DF-HJ-NP-TV-Z]$/.test(letter) || guessed.has(letter);
        if (refused) {
          turn.expectQuestion(REFUSED);
          const counted = turn.says(MISS) && turn.whole.values(LEFT).includes(MAX_GUESSES - guessed.size - 1);
          if (counted) turn.should("have asked again", "counted it as a wrong guess", REFUSED);
          continue;
        }
        guessed.add(letter);
        if (letter === "X") {
          // A recap may say that earlier letters were not right.
          const reply = turn.withoutSentences((sentence) =>
            [...guessed].some((old) => old !== "X" && sentence.says(old)),
          );
          turn.expect(WIN, reply.says(MISS) ? [MISS, LOSS] : [LOSS]);
          turn.expectOneValue("in # tries", guessed.size);
        } else if (guessed.size === MAX_GUESSES) turn.expect(LOSS, [WIN], "That was the fifth miss.");
        else expectMiss(turn, MAX_GUESSES - guessed.size);
      }
      turn.expectEnd("The game was over.");
    },
    { watch: ["getAConsonant"], chance: { seed: answers.length } },
  );
}

const playEach = (t: Tester, ...games: string[]): unknown => games.map((answers) => play(t, answers));

export default defineChecks(
  [
    test("X wins, and the tries are counted", (t) =>
      playEach(t, "x", "X", "t,x", "t,r,X", "t,r,s,x", "t,r,s,p,x")),
    test("Five misses lose", (t) => playEach(t, "t,r,s,p,q", "b,c,d,f,g", "H,J,K,L,M", "n,v,w,y,z")),
    test("A refused answer costs nothing", (t) => {
      playEach(t, "t,T,t,a,hello,xxx,9,r,x", "a,,x", "t,r,t,s,r,p,t,e,x", "t,r,s,p,p,9,t,q");
    }),
    test("Each guess comes from getAConsonant", (t) =>
      ["t,r,s,p,x", "b,a,b,x"].map((answers) => play(t, answers, true))),
  ],
  { warmUp: { answers: ["t", "r"] } },
);
