/** Joins two states of one activity that were made without sight of each other. */
import type { Case } from "../lessons/activities/bugs/tryCase.ts";
import type { ShellLine } from "../lessons/activities/shell.ts";
import { asComments, asFields, asList, asText, type Unchecked } from "./lenient.ts";
import type { Saved } from "./table.ts";

type Prediction = Unchecked<Saved<"prediction">>;
type Hunt = Unchecked<Saved<"bugHunt">>;
type Shell = Unchecked<Saved<"shell">>;

export interface Joined<State = unknown> {
  value: State;
  /** Typed text that the activity has no room for, as comments. */
  leftOver?: string;
}

const FROM_ELSEWHERE =
  "This line was typed on another computer, so it has no effect here. Enter it again to use it.";

const isAnyDone = (...states: { done?: unknown }[]): boolean => states.some(({ done }) => done === true);
const isBlank = (text: unknown): boolean => asText(text).trim() === "";
/** "true" continues "tr", as when one computer sends twice while its student types. So "tr" is no loss. */
const continues = (text: unknown, start: unknown): boolean =>
  asText(text).startsWith(asText(start).trimEnd());

/** The sent prediction wins, unless only the held one is done, or only the held one has any text. */
export function joinPredictions(sent: Prediction, held: Prediction): Joined<Prediction> {
  const heldWins =
    (held.done === true && sent.done !== true) || (isBlank(sent.prediction) && !isBlank(held.prediction));
  const [winner, loser] = heldWins ? [held, sent] : [sent, held];
  const value = { ...winner, done: isAnyDone(sent, held) };
  if (continues(winner.prediction, loser.prediction)) return { value };
  return { value, leftOver: asComments(["Your prediction:", ...asText(loser.prediction).split("\n")]) };
}

/** The cases of both are kept. The fields have room for only one unfinished case. */
export function joinHunts(sent: Hunt, held: Hunt): Joined<Hunt> {
  const all = [...asList(held.cases), ...asList(sent.cases)];
  const cases = [...new Map(all.map((one) => [asFields<Case>(one).call, one])).values()];
  const [sentFields, heldFields] = [asList(sent.typed), asList(held.typed)];
  const [typed, other] = sentFields.every(isBlank) ? [heldFields, sentFields] : [sentFields, heldFields];
  const value = { ...sent, typed, cases, done: isAnyDone(sent, held) };
  if (other.every((field, index) => continues(typed[index], field))) return { value };
  return { value, leftOver: asComments(["An unfinished test:", ...other.map(asText)]) };
}

/**
 * The lines of both are kept. But a shell replays its lines, and two computers' may clash, as `let x` does with
 * `const x`. So each line that only the held shell has is given an error: such a line is shown, and never replayed.
 */
export function joinShells(sent: Shell, held: Shell): Joined<Shell> {
  const linesOf = (shell: Shell): Unchecked<ShellLine>[] => asList(shell.lines).map(asFields<ShellLine>);
  const [sentLines, heldLines] = [linesOf(sent), linesOf(held)];
  const done = isAnyDone(sent, held);
  const fork = sentLines.findIndex((line, index) => line.source !== heldLines[index]?.source);
  if (fork < 0) return { value: { ...held, done } };
  const sentRest = sentLines.slice(fork);
  const unmatched = sentRest.map(({ source }) => source);
  const heldOnly = heldLines.slice(fork).flatMap((line) => {
    const index = unmatched.indexOf(line.source);
    if (index < 0) return { ...line, error: line.error || FROM_ELSEWHERE };
    unmatched.splice(index, 1);
    return [];
  });
  return { value: { ...sent, lines: [...sentLines.slice(0, fork), ...heldOnly, ...sentRest], done } };
}
