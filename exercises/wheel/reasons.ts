/** Reads which of a letter's four reasons a refusal gives, among rules that the program repeats as it likes. */
import type { Data, Tester, Turn } from "stepwise/checks";
import { typeAnswers } from "../asking.ts";

/** Each reason, with an answer that it is due for. */
export type Reasons = Readonly<Record<string, string>>;

const SAID_ANYWAY =
  "It shows those words after other answers too, so they do not tell the player what was wrong.";

/** How often the turn names each reason, leaving out any reminder that names them all. */
function countsIn(turn: Turn, reasons: Reasons): (reason: string) => number {
  const reminders = Math.min(...Object.keys(reasons).map((reason) => turn.whole.count(reason)));
  return (reason) => turn.whole.count(reason) - reminders;
}

/** A debug print of isAVowel, or a heading such as "Already guessed:", is no refusal. */
function isAside({ shown }: Turn, reason: string): boolean {
  if (reason === "is a vowel") return shown.includes("isAVowel");
  return (
    reason === "already guessed" &&
    /already guessed[a-z ]*:|letters already|(not|n't)( been)? already|alreadyGuessed/i.test(shown)
  );
}

/** The reasons that the last turn gives, when it should give none. */
export function complaintsIn(turn: Turn, reasons: Reasons): string[] {
  const countOf = countsIn(turn, reasons);
  return Object.keys(reasons).filter((reason) => countOf(reason) > 0 && !isAside(turn, reason));
}

/** The turns in which the program refuses the answer, typed twice. */
function refusalsOf(t: Tester, answer: string, args: readonly Data[]): Turn[] {
  const turns: Turn[] = [];
  t.passes(() => typeAnswers(t, [answer, answer], (turn) => turn.asks && turns.push(turn), { args }));
  return turns;
}

/** Gives a judge of whether a turn names the reason that is due, and no other. */
export function reasonReader(
  t: Tester,
  reasons: Reasons,
  args: readonly Data[],
): (turn: Turn, due: string) => void {
  const samples = Object.entries(reasons).flatMap(([due, answer]) =>
    refusalsOf(t, answer, args).map((turn) => ({ due, countOf: countsIn(turn, reasons) })),
  );
  const countsOf = (reason: string, isDue: boolean): number[] =>
    samples.filter(({ due }) => (due === reason) === isDue).map(({ countOf }) => countOf(reason));

  return (turn, due) => {
    const countOf = countsIn(turn, reasons);
    // What every other refusal says too is a standing rule.
    const isGiven = (reason: string): boolean => {
      const standing = countsOf(reason, false);
      return countOf(reason) > (standing.length > 0 ? Math.min(...standing) : 0);
    };
    // A reminder names a reason less often than a turn that really refuses for it.
    const isRival = (reason: string): boolean =>
      reason !== due &&
      isGiven(reason) &&
      !isAside(turn, reason) &&
      countOf(reason) >= (countsOf(reason, true)[0] ?? 0);
    const rivals = Object.keys(reasons).filter(isRival);
    const why = rivals.length > 0 ? "A refusal names only the first reason that applies." : "";
    if (!isGiven(due)) turn.should(`say "${due}"`, undefined, turn.whole.says(due) ? SAID_ANYWAY : why);
    if (rivals.length > 0) turn.should(`say only "${due}"`, `also said "${rivals.join('" and "')}"`, why);
  };
}
