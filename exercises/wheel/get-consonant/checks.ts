import { any, defineChecks, type Tester, type Turn, test } from "stepwise/checks";
import { flagsFor } from "../letters.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const CONSONANTS = ALPHABET.filter((letter) => !"AEIOU".includes(letter));
const REASONS = ["isn't a single letter", "isn't a letter", "is a vowel", "already guessed"];
const FIRST_ONLY = "A refusal names only the first reason that applies.";

function reasonAgainst(answer: string, used: string): string | undefined {
  const letter = answer.toUpperCase();
  const applies = [
    answer.length !== 1,
    !ALPHABET.includes(letter),
    !CONSONANTS.includes(letter),
    used.includes(letter),
  ];
  return REASONS[applies.indexOf(true)];
}

/** The reasons that a turn gives. A debug print of isAVowel, or a heading such as "Already guessed:", is no reason. */
function refusalsIn(turn: Turn): string[] {
  const isAside = (reason: string): boolean =>
    (reason === "is a vowel" && turn.shown.includes("isAVowel")) ||
    (reason === "already guessed" &&
      /already guessed[a-z ]*:|letters already|(not|n't)( been)? already|alreadyGuessed/i.test(turn.shown));
  return REASONS.filter((reason) => turn.says(reason) && !isAside(reason));
}

function expectFlags(last: Turn, used: string, letter: string): void {
  const flags = last.args[0] as unknown[];
  const entry = `usedLetters[${ALPHABET.indexOf(letter)}], the entry for ${letter}`;
  const wrong = ALPHABET.find((each, index) => flags[index] !== (used + letter).includes(each));
  if (flags[ALPHABET.indexOf(letter)] !== true) {
    const other = ALPHABET.findIndex((each, index) => flags[index] === true && !used.includes(each));
    if (other >= 0) last.should(`set ${entry}, to true`, `set usedLetters[${other}] instead`);
    last.should(`set ${entry}, to true`, "did not", "Change the very array that it was given.");
  }
  if (wrong !== undefined) last.should(`change only ${entry}`, `also changed the entry for ${wrong}`);
  if (flags.length !== ALPHABET.length)
    last.should(`change only ${entry}`, `made the array ${flags.length} entries long`);
}

/** How often a reason is shown when it is not due, after another kind of refusal. */
function timesStanding(t: Tester, used: string, reason: string): number {
  return t.play(
    function* () {
      return (yield reason === REASONS[0] ? "9" : "hello").whole.count(reason);
    },
    { args: [flagsFor(used)] },
  );
}

/**
 * Whether the turn names this reason only in a reminder of the rules. It then names it less often than a turn that
 * really refuses an answer for that reason.
 */
function isReminder(t: Tester, turn: Turn, reason: string): boolean {
  const answer = ["hello", "9", "a", "t"].find((each) => reasonAgainst(each, "T") === reason);
  if (answer === undefined) throw new Error(`No answer is refused with "${reason}".`);
  return t.play(
    function* () {
      return turn.count(reason) < (yield answer).count(reason);
    },
    { args: [flagsFor("T")] },
  );
}

/** With these letters used, types the answers up to the first that must be accepted. Counts the calls of isAVowel. */
function asks(t: Tester, used: string, ...answers: string[]): number {
  // A reason that the opening also showed is taken for the standing prompt. Such turns are judged after the run.
  const repeated = new Map<string, Turn>();
  const refusals: [Turn, string][] = [];
  const callCount = t.play(
    function* (opening) {
      let calls = opening.calls.length;
      for (const answer of answers) {
        const [turn, reason] = [yield answer, reasonAgainst(answer, used)];
        calls += turn.calls.length;
        if (reason) {
          turn.expectQuestion(`That answer is refused with "${reason}".`);
          const namesAny = refusalsIn(turn).length > 0;
          const why = namesAny ? FIRST_ONLY : "";
          if (!namesAny && !turn.says(reason) && turn.whole.says(reason)) repeated.set(reason, turn);
          else turn.expect(reason, [], why);
          if (namesAny) refusals.push([turn, reason]);
          continue;
        }
        turn.expectReturn(answer.toUpperCase());
        if (refusalsIn(turn).length > 0) turn.should("accept it with no refusal");
        expectFlags(turn, used, answer.toUpperCase());
        break;
      }
      return calls;
    },
    { args: [flagsFor(used)], watch: ["isAVowel"] },
  );
  for (const [reason, turn] of repeated)
    if (turn.whole.count(reason) <= timesStanding(t, used, reason)) turn.expect(reason);
  for (const [turn, reason] of refusals) {
    const rivals = refusalsIn(turn).filter((rival) => rival !== reason && !isReminder(t, turn, rival));
    turn.expect(reason, rivals, FIRST_ONLY);
  }
  return callCount;
}

const anyUsed = any.selection(ALPHABET.slice(0, -1), 0, 25).map((letters) => letters.join(""));
const anyAnswers = any.array(any.oneOf("", "hello", "9", "?", "a", "U", "t", "T", "b", "y"), 0, 8);

export default defineChecks([
  test("An unused consonant is marked as used, and returned in upper case", (t) => {
    for (const letter of CONSONANTS) for (const answer of [letter.toLowerCase(), letter]) asks(t, "", answer);
  }),
  test("Anything but one character isn't a single letter", (t) =>
    ["hello", "", "xxx", "bc", "ae", "12", "t!"].map((bad) => asks(t, "", bad, "t"))),
  test("A digit or a symbol isn't a letter", (t) => [..."90?@[`{_-~"].map((bad) => asks(t, "", bad, "r"))),
  test("A vowel is refused, with the help of isAVowel", (t) => {
    for (const vowel of "aeiouAEIOU") for (const used of ["", "AEIOU"]) asks(t, used, vowel, "s");
    if (asks(t, "", "a", "s") === 0)
      t.fail("getAConsonant should call isAVowel to spot a vowel, but it never did.");
  }),
  test("A used letter is already guessed, in either case", (t) => {
    for (const letter of CONSONANTS)
      asks(t, letter, letter.toLowerCase(), letter, letter === "Z" ? "b" : "z");
  }),
  test("It asks again as often as it takes", (t) => {
    t.forAll(any.tuple(anyUsed, anyAnswers), ([used, answers]) => asks(t, used, ...answers, "z"));
    asks(t, "", ...Array(120).fill("a"), "z");
  }),
]);
