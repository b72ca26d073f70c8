import { distance } from "fastest-levenshtein";
import { groupBy } from "../../base/collections.ts";
import { attemptOf, type Candidate, type Item } from "./choose.ts";
import type { ExerciseFinder } from "./exercises.ts";
import { EMPTY_FOLDER, fold } from "./paths.ts";

const MOST_REMARKS = 12;
/** How the remark on a typed name starts. */
export const OTHER_NAME = "The name in the hand-in is";

function wordsOf(name: string): string[] {
  return name
    .split(/[\s,._-]+/)
    .map(fold)
    .filter((word) => word.length > 1);
}

/** Whether two names share no word, give or take a slip. Canvas runs a name's words together. */
export function namesDiffer(typed: string, official: string): boolean {
  const within = (name: string, other: string): boolean =>
    wordsOf(name).some((word) => fold(other).includes(word));
  const close = wordsOf(typed).some(
    (word) => word.length > 3 && wordsOf(official).some((other) => distance(word, other) < 2),
  );
  const sameLetters = [...fold(typed)].sort().join() === [...fold(official)].sort().join();
  return !(within(typed, official) || within(official, typed) || close || sameLetters);
}

const timeOf = (attempt: string): string => attempt.replace("T", " at ");

function labelOf({ path, upload }: Item, attempts: number): string {
  return attempts > 1 ? `${path} (${timeOf(attemptOf(upload))})` : path;
}

function whyUnused(path: string, { packs, namedBy }: ExerciseFinder): string {
  if (namedBy(path)?.kind === "plan")
    return "was not used: it is named after a plan, but it is a file of code";
  const lacks = [
    packs.some(({ kind }) => kind !== "plan") && "it declares none of their functions",
    packs.some(({ kind }) => kind === "plan") && "it is not a plan made of their cards",
  ];
  return `was not used: it is not named after an exercise of this lab, and ${lacks.filter(Boolean).join(", and ")}`;
}

function remarkOn(
  item: Item,
  claims: Candidate[],
  chosen: Map<string, Candidate>,
  exercises: ExerciseFinder,
  attempts: number,
): string | undefined {
  if (item.kind === "unusable") return item.reason;
  if (item.kind === "support") return undefined;
  if (item.kind === "text" && exercises.isGiven(item.text, exercises.namedBy(item.path))) return undefined;
  const used = claims.filter((candidate) => chosen.get(candidate.pack.id) === candidate);
  const ids = (candidates: Candidate[]): string => candidates.map(({ pack }) => pack.id).join(", ");
  if (item.kind === "hand-in" && item.handIn.lab.id !== exercises.lab.id)
    return `is a hand-in for another lab, "${item.handIn.lab.title}". ${used.length > 0 ? `It was used for ${ids(used)}` : "It was not used"}`;
  if (claims.length === 0)
    return item.kind === "hand-in" ? "is a hand-in with no work in it" : whyUnused(item.path, exercises);
  const guessed = used.filter(
    ({ claim, pack }) => claim === "other exercise" || (claim === "content" && pack.kind !== "function"),
  );
  if (guessed.length > 0) return `was used for ${ids(guessed)}, though it is not named so`;
  const winnerFor = ({ pack }: Candidate): Candidate | undefined => chosen.get(pack.id);
  const beaten = claims.filter(
    (candidate) =>
      (used.length === 0 || candidate.claim === "hand-in") &&
      candidate.claim !== "other exercise" &&
      winnerFor(candidate)?.work.source.trim() !== candidate.work.source.trim(),
  );
  const winner = beaten[0] && winnerFor(beaten[0]);
  return winner && `was not used for ${ids(beaten)}: ${labelOf(winner.item, attempts)} was graded instead`;
}

/** What the instructor should know about one student's files. */
export function remarksOn(
  items: Item[],
  candidates: Candidate[],
  chosen: Map<string, Candidate>,
  exercises: ExerciseFinder,
): string[] {
  const attempts = [...new Set(items.map(({ upload }) => attemptOf(upload)))].sort();
  const remarks: string[] = [];
  const latest = attempts.at(-1);
  if (latest !== undefined && attempts.length > 1) {
    const used = groupBy(chosen.values(), ({ item }) => attemptOf(item.upload));
    for (const [attempt, work] of used)
      if (attempt !== latest)
        remarks.push(
          `No later attempt has ${work.map(({ pack }) => pack.id).join(", ")}, so that of ${timeOf(attempt)} was graded.`,
        );
  }
  for (const item of items) {
    const claims = candidates.filter((candidate) => candidate.item === item);
    const remark = remarkOn(item, claims, chosen, exercises, attempts.length);
    if (remark) remarks.push(`${labelOf(item, attempts.length)} ${remark}.`);
  }
  if (chosen.size === 0 && remarks.length === 0)
    remarks.push(
      items.every(({ path }) => path.endsWith(EMPTY_FOLDER))
        ? "No file was handed in."
        : "No work was found: there are only untouched starters, notes or settings.",
    );
  if (remarks.length <= MOST_REMARKS) return remarks;
  // The files that a limit kept out come last, so the last remark is kept.
  return [
    ...remarks.slice(0, MOST_REMARKS - 2),
    ...remarks.slice(-1),
    `There are ${remarks.length - MOST_REMARKS + 1} more remarks on this student's files.`,
  ];
}
