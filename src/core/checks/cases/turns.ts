/** Compares what a program showed in each turn with what the teacher said matters. */

import { defined } from "../../base/defined.ts";
import { counted, listed, shortened } from "../../base/words.ts";
import type { RecordedRun } from "../record.ts";
import { decimalPlaces, findNumbers } from "../text/numbers.ts";
import { says } from "../text/quoted.ts";
import { countSteps } from "../text/reading.ts";
import type { Turn } from "../turn.ts";
import { quote } from "../wording.ts";
import { answersOf, type Case, type CaseTurn, linesIn, type PhraseRules } from "./case.ts";
import { withoutPadding } from "./padding.ts";

/** How many other phrases a turn is searched for, so that the work does not grow with the square of the cases. */
const MOST_RIVALS = 40;

/** A learner's run of one case, beside the turns that the case asks for. */
export interface Play extends RecordedRun {
  case: Case;
  wanted: CaseTurn[];
}

/** A phrase that some turn must say, and so a wrong reply in others: `too high` where `too low` is due. */
export interface Rival {
  phrase: string;
  play: Play;
  index: number;
}

export function rivalsIn(plays: readonly Play[]): Rival[] {
  const all = plays.flatMap((play) =>
    play.wanted.flatMap(({ says = [] }, index) => says.map((phrase) => ({ phrase, play, index }))),
  );
  return [...new Map(all.map((rival) => [`${rival.index} ${rival.phrase}`, rival])).values()];
}

/** Whether the turn says the phrase, other than in what the program shows before every question. */
function replies({ turns }: Play, index: number, phrase: string): boolean {
  const [opening, turn] = [turns[0], turns[index]];
  if (!opening || !turn || !says(turn.shown, phrase)) return false;
  if (index === 0 || !turn.asks || !says(opening.shown, phrase)) return true;
  if (/^[^\d#]*\p{L}[^\d#]*$/u.test(phrase)) return turn.says(phrase);
  // A number in a prompt may change, as in `3 left. Take?`, so only lines that repeat exactly are dropped.
  const lines = turn.shown.split("\n");
  const openingLines = opening.shown.split("\n");
  countSteps(lines.length * openingLines.length);
  for (const line of openingLines) if (lines.includes(line)) lines.splice(lines.lastIndexOf(line), 1);
  return says(lines.join("\n"), phrase);
}

/** The phrases of other turns that this one says, though the solution did not. */
function wrongReplies(play: Play, index: number, rivals: readonly Rival[]): string[] {
  const { says: phrases = [], shown = phrases.join("\n") } = defined(play.wanted[index], "a case's turn");
  const given = [play.case.args, ...answersOf(play.case).slice(0, index)].join("\n");
  const isAlternative = (rival: Rival): boolean => rival.index === index;
  const wrong = [...rivals.filter(isAlternative), ...rivals.filter((rival) => !isAlternative(rival))]
    .slice(0, MOST_RIVALS)
    .filter((rival) => {
      const { phrase } = rival;
      if (!replies(play, index, phrase) || says(shown, phrase) || says(given, phrase)) return false;
      if (isAlternative(rival) && !/\d/.test(phrase) && /\p{L}{3}/u.test(phrase)) return true;
      // A number or a short word may be there by chance. It is wrong only if the rival's turn also says all that this one must.
      return phrases.every((due) => replies(rival.play, rival.index, due));
    });
  return [...new Set(wrong.map(({ phrase }) => phrase))];
}

function expectLines(turn: Turn, lines: readonly string[]): void {
  const [wanted, printed] = [linesIn(lines.join("\n")), linesIn(turn.printed)];
  const at = [...wanted, undefined].findIndex((line, index) => line !== printed[index]);
  if (at < 0) return;
  const [due, got] = [wanted[at], printed[at]];
  const shown = (line: string): string => JSON.stringify(shortened(line, 200));
  const amount = (count: number): string => (count === 0 ? "nothing" : counted(count, "line"));
  const spacing = due?.replace(/\s/g, "") === got?.replace(/\s/g, "") ? " Only the spacing differs." : "";
  const sentence =
    due === undefined || got === undefined
      ? `print ${amount(wanted.length)}, but it printed ${amount(printed.length)}.`
      : `print ${shown(due)} on line ${at + 1}, but it printed ${shown(got)}.${spacing}`;
  turn.fail(`${turn.subject} should ${sentence}`, {
    expected: wanted.join("\n"),
    actual: printed.slice(0, wanted.length + 5).join("\n"),
  });
}

function expectUnpadded(turn: Turn, phrases: readonly string[], solution?: string): void {
  const numeric = phrases.filter((phrase) => /\d/.test(phrase));
  const unpadded = numeric.length > 0 ? withoutPadding(turn.shown, numeric, solution) : turn.shown;
  const buried = unpadded !== turn.shown && numeric.find((phrase) => !says(unpadded, phrase));
  if (buried) {
    const why = "Print the answer in words of its own, or leave the other numbers out.";
    turn.should(`give ${quote(buried)} as its answer`, "printed that only among many other numbers", why);
  }
}

function expectDecimals(turn: Turn, phrases: readonly string[]): void {
  for (const phrase of phrases) {
    const places = findNumbers(phrase).map(decimalPlaces).find(Boolean);
    if (!places || says(turn.shown, phrase, { sameDecimals: true })) continue;
    const why = `The value is right, but the number of digits after the point is not. toFixed(${places}) gives exactly ${places}.`;
    turn.should(`say ${quote(phrase)}`, undefined, why);
  }
}

export function expectTurn(play: Play, index: number, rivals: readonly Rival[], rules: PhraseRules): void {
  const turn = defined(play.turns[index], "a turn that was played");
  const { says: phrases = [], anyOrder, lines, shown } = defined(play.wanted[index], "a case's turn");
  const returnedIt = turn.value !== undefined && play.case.returns === undefined && turn.shown.trim() === "";
  if (returnedIt && (phrases.length > 0 || lines?.length))
    turn.should("print its result", "returned it and printed nothing", "Use console.log to show it.");
  if (lines) expectLines(turn, lines);
  if (phrases.length === 0) return;

  for (const phrase of phrases) {
    // The teacher may have chosen words of the solution's own standing prompt.
    const mayStand = says(play.wanted[0]?.shown ?? "", phrase);
    if (mayStand ? says(turn.shown, phrase) : replies(play, index, phrase)) continue;
    const symbolsAlone = turn.whole.isEmpty && turn.shown.trim() !== "";
    const others = rivals.map((rival) => rival.phrase);
    const slip = turn.misspelling([phrase.replaceAll("#", " ")], [...others, shown ?? ""]);
    turn.should(`say ${quote(phrase)}`, symbolsAlone ? `said ${quote(turn.shown)}` : undefined, slip);
  }
  if (rules.sameDecimals) expectDecimals(turn, phrases);
  const all = listed(phrases.map(quote));
  const hasOrder =
    !anyOrder && !rules.anyOrder && phrases.length > 1 && (shown === undefined || says(shown, phrases));
  if (hasOrder && !says(turn.shown, phrases)) turn.should(`say ${all}, in that order`);
  const wrong = wrongReplies(play, index, rivals);
  if (wrong.length > 0) turn.should(`say only ${all}`, `also said ${listed(wrong.slice(0, 3).map(quote))}`);
  expectUnpadded(turn, phrases, shown);
}
