import { defineChecks, type Tester, type Text, type Turn, test, withValue } from "stepwise/checks";

const MAX_GUESSES = 5;
const [MISS, WIN, LOSS] = ["not right", "correctly guessed", "did not guess X"];
const LEFT = "# guesses left";
const TRIES = "in # tries";
const REFUSED =
  "getAConsonant refuses that answer, so it costs nothing. Pass it the same list for the whole game.";

/** A heading such as "Not right so far: none". */
const EMPTY_HEADING = /not right[a-z ]*:[^a-z\d\n]*(?:none\W*)?$/im;

/** How each sentence that says "not right" is worded. */
function missWordings(text: Text): string[] {
  return text.sentences().flatMap((sentence) => (sentence.says(MISS) ? sentence.wording : []));
}

/** "You have not correctly guessed it" is no win. */
const saysWin = (turn: Turn): boolean => turn.withoutDenied([WIN]).says(WIN);

function expectMiss(turn: Turn, left: number): void {
  turn.expectQuestion(`Only X wins, and the player still had ${withValue(LEFT, left)}.`);
  const rivals = saysWin(turn) ? [WIN, LOSS] : [LOSS];
  // A turn that has "not right" only in its standing prompt is left for `expectReplies` to judge.
  if (!turn.whole.says(MISS) || rivals.some((rival) => turn.says(rival))) turn.expect(MISS, rivals);
  // The count may be in the standing prompt. But if the reply gives a count too, that must be true.
  if (turn.says(LEFT) || !turn.whole.values(LEFT).includes(left)) turn.expectOneValue(LEFT, left);
}

/**
 * A "not right" that was also shown before the first guess looks like the standing prompt. It counts as a reply if
 * the fifth miss gets the same sentence, since no prompt follows that one.
 */
function expectReplies(t: Tester, misses: readonly Turn[]): void {
  const doubtful = misses.find((turn) => !turn.says(MISS));
  if (!doubtful) return;
  const last = missWordings(t.run({ answers: [..."trspq"] }));
  if (!missWordings(doubtful.whole).some((wording) => last.includes(wording))) doubtful.expect(MISS);
}

/** Whether a winning turn calls the guess not right. A recap of other letters does not, nor does a farewell. */
function callsWinAMiss(turn: Turn, guessed: readonly string[], misses: readonly Turn[]): boolean {
  if (!turn.says(MISS) || (misses.length === 0 && EMPTY_HEADING.test(turn.shown))) return false;
  const aboutWin = (text: Text): Text[] =>
    text
      .sentences()
      .filter((each) => each.says(MISS) && !guessed.some((old) => old !== "X" && each.says(old)));
  const asForMisses = misses.flatMap((miss) => missWordings(miss.whole));
  const isReply = (sentence: Text): boolean =>
    sentence.says("X") || sentence.saysAlone(MISS) || asForMisses.includes(sentence.wording);
  return aboutWin(turn.before(WIN)).length > 0 || aboutWin(turn).some(isReply);
}

function expectWin(turn: Turn, guessed: readonly string[], misses: readonly Turn[]): void {
  if (!saysWin(turn)) turn.should(`say "${WIN}"`);
  turn.expect(WIN, callsWinAMiss(turn, guessed, misses) ? [MISS, LOSS] : [LOSS]);
  turn.expectOneValue(TRIES, guessed.length);
  // "You correctly guessed X in 4 tries" must be true, even if another sentence has the right count.
  const claims = (tries: number): boolean => turn.says(`${WIN} X ${withValue(TRIES, tries)}`);
  const wrong = turn.values(TRIES).find(claims);
  if (wrong !== undefined && !claims(guessed.length))
    turn.should(`say "${withValue(TRIES, guessed.length)}"`, `said "${withValue(TRIES, wrong)}"`);
}

/** Types the answers, which make a whole game, and checks each reply against the rules. */
function play(t: Tester, answers: string, watchCalls = false): void {
  const misses: Turn[] = [];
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
        if (letter === "X") expectWin(turn, [...guessed], misses);
        else if (guessed.size === MAX_GUESSES)
          turn.expect(LOSS, saysWin(turn) ? [WIN] : [], "That was the fifth miss.");
        else {
          expectMiss(turn, MAX_GUESSES - guessed.size);
          misses.push(turn);
        }
      }
      turn.expectEnd("The game was over.");
    },
    { watch: ["getAConsonant"], chance: { seed: answers.length } },
  );
  expectReplies(t, misses);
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
