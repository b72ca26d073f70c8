/** Joins two states of one activity that were made without sight of each other. Either may be of the wrong shape. */
import { asComments, fieldsOf, listOf, textOf, withProgress } from "./values.ts";

type State = Record<string, unknown>;

export interface Joined {
  value: unknown;
  /** Typed text that the activity has no room for, as comments. */
  aside?: string;
}

const FROM_ELSEWHERE =
  "This line was typed on another computer, so it has no effect here. Enter it again to use it.";

/** Whether `kept` has all of `other`, as when one computer sends twice while its student types. */
const covers = (kept: unknown, other: unknown): boolean => textOf(kept).startsWith(textOf(other).trimEnd());

function joinPredictions(sent: State, held: State): Joined {
  const heldStands =
    (held.done === true && sent.done !== true) ||
    (textOf(sent.prediction).trim() === "" && textOf(held.prediction).trim() !== "");
  const [kept, other] = heldStands ? [held, sent] : [sent, held];
  const value = { ...kept, done: sent.done === true || held.done === true };
  if (covers(kept.prediction, other.prediction)) return { value };
  return { value, aside: asComments(["Your prediction:", ...textOf(other.prediction).split("\n")]) };
}

function joinHunts(sent: State, held: State): Joined {
  const all = [...listOf(held.cases), ...listOf(sent.cases)];
  const cases = [...new Map(all.map((one) => [fieldsOf(one).call, one])).values()];
  const [ours, theirs] = [listOf(sent.typed), listOf(held.typed)];
  const [typed, other] = ours.some((field) => textOf(field).trim()) ? [ours, theirs] : [theirs, ours];
  const value = { ...sent, typed, cases, done: sent.done === true || held.done === true };
  if (other.every((field, index) => covers(typed[index], field))) return { value };
  return { value, aside: asComments(["An unfinished test:", ...other.map(textOf)]) };
}

/** A shell runs its lines again, and two computers' lines may clash. A line with an error is shown and never run. */
function joinShells(sent: State, held: State): Joined {
  const [ours, theirs] = [listOf(sent.lines).map(fieldsOf), listOf(held.lines).map(fieldsOf)];
  const done = sent.done === true || held.done === true;
  const parting = ours.findIndex((line, index) => line.source !== theirs[index]?.source);
  if (parting < 0) return { value: { ...held, done } };
  const ourRest = ours.slice(parting);
  const unmatched = ourRest.map(({ source }) => source);
  const theirRest = theirs.slice(parting).flatMap((line) => {
    const index = unmatched.indexOf(line.source);
    if (index < 0) return { ...line, error: line.error || FROM_ELSEWHERE };
    unmatched.splice(index, 1);
    return [];
  });
  return { value: { ...sent, lines: [...ours.slice(0, parting), ...theirRest, ...ourRest], done } };
}

const JOINS = new Map([
  ["predict", joinPredictions],
  ["bugs", joinHunts],
  ["shell", joinShells],
]);

export function joinActivity(key: string, sent: unknown, held: unknown): Joined {
  const join = JOINS.get(key.split(":")[1] ?? "");
  return join ? join(fieldsOf(sent), fieldsOf(held)) : { value: withProgress(sent, held) };
}

/** Where an activity's `aside` goes. A prediction's is the history of its own scratchpad, where it can be read. */
export function activityHistoryKey(key: string): string {
  return `history:${key.replace(/^activity:predict:/, "scratch:predict-")}`;
}
