/** Makes attempts of one student's files. */
import { compareText } from "../../base/collections.ts";
import type { Arrival, SubmittedAttempt, SubmittedSource } from "../submission.ts";
import type { Upload } from "./bundle.ts";
import { attemptOf, type Candidate, type Item } from "./choose.ts";
import type { ExerciseFinder } from "./exercises.ts";
import { isCodeFile } from "./paths.ts";

/** The file to grade, by exercise id. */
export type Chosen = Map<string, Candidate>;

/** Results are kept in a browser, so one student's spare files must not fill it. */
const MOST_UNCHECKED_CHARACTERS = 200_000;
/** Each attempt is checked, so one student's hundreds would keep the class waiting. */
const MOST_EARLIER = 20;
const SERIAL_DIGITS = 20;

export function latestFirst(a: Upload, b: Upload): number {
  return compareText(attemptOf(b), attemptOf(a));
}

function arrivalOf(uploads: Upload[]): Arrival | undefined {
  const late = uploads.find(({ arrival }) => arrival.kind === "flag" && arrival.late);
  return (late ?? uploads.toSorted(latestFirst)[0])?.arrival;
}

function rankOf(upload: Upload): string {
  return attemptOf(upload) || (upload.order > 0 ? String(upload.order).padStart(SERIAL_DIGITS, "0") : "");
}

/** `candidates` are in order of preference. */
export function chosenAmong(candidates: readonly Candidate[], { packs }: ExerciseFinder): Chosen {
  return new Map(
    packs.flatMap((pack) => {
      const best = candidates.find((candidate) => candidate.pack === pack);
      return best ? [[pack.id, best] as const] : [];
    }),
  );
}

/** With no cards to go by, a plan is told from a note by its indented steps. */
const mayBePlan = (path: string, text: string): boolean =>
  /\.(txt|plan)$/i.test(path) && /^[ \t]+\S/m.test(text);

/** Work for no exercise that the lab has now. One may have been taken out for a while, or be added later. */
function uncheckedIn(item: Item, { lab, namedBy, isGiven }: ExerciseFinder): [string, SubmittedSource][] {
  const file = item.path;
  if (item.kind === "text")
    return (isCodeFile(file) || mayBePlan(file, item.text)) && !namedBy(file) && !isGiven(item.text)
      ? [[file, { file, source: item.text }]]
      : [];
  if (item.kind !== "hand-in" || item.handIn.lab.id !== lab.id) return [];
  return Object.entries(item.handIn.work)
    .filter(([id, { source }]) => source.trim() && !lab.exercises.some((one) => one.id === id))
    .map(([id, work]) => [id, { file, ...work }]);
}

/** `items` are the attempt's files, the latest first. `otherwise` is its arrival if it has none. */
export function attemptFrom(
  chosen: Chosen,
  items: readonly Item[],
  otherwise: Arrival,
  exercises: ExerciseFinder,
): Omit<SubmittedAttempt, "remarks"> {
  const used = [...chosen.values()].map(({ item }) => item);
  const uploads = (used.length > 0 ? used : items).map(({ upload }) => upload);
  const rank = uploads.map(rankOf).sort().at(-1);
  const unchecked = new Map<string, SubmittedSource>();
  let room = MOST_UNCHECKED_CHARACTERS;
  const spare = [...new Set([...used, ...items])].filter(
    (item) => item.kind === "hand-in" || !used.includes(item),
  );
  for (const [key, one] of spare.flatMap((item) => uncheckedIn(item, exercises))) {
    if (unchecked.has(key) || one.source.length > room) continue;
    unchecked.set(key, one);
    room -= one.source.length;
  }
  return {
    // Work is as late as the last file that counts.
    arrival: arrivalOf(uploads) ?? otherwise,
    ...(rank && { rank }),
    sources: Object.fromEntries([...chosen].map(([id, { work }]) => [id, work])),
    ...(unchecked.size > 0 && { unchecked: Object.fromEntries(unchecked) }),
  };
}

/** The work as it stood at each earlier time that the LMS gives, and each hand-in that another has beaten. Oldest first. */
export function earlierAttempts(
  candidates: readonly Candidate[],
  latest: Chosen,
  exercises: ExerciseFinder,
): SubmittedAttempt[] {
  const timeOf = ({ item }: Candidate): string => attemptOf(item.upload);
  const itemsOf = (some: Iterable<Candidate>): Item[] => [...new Set([...some].map(({ item }) => item))];
  const last = [...latest.values()].map(timeOf).sort().at(-1) ?? "";
  const times = [...new Set(candidates.map(timeOf))]
    .filter((time) => time < last)
    .sort()
    .slice(-MOST_EARLIER);
  const byTime = times.map((time) =>
    chosenAmong(
      candidates.filter((one) => timeOf(one) <= time),
      exercises,
    ),
  );
  const used = new Set([latest, ...byTime].flatMap((chosen) => itemsOf(chosen.values())));
  const beaten = itemsOf(candidates.filter(({ claim, item }) => claim === "hand-in" && !used.has(item)))
    .slice(0, MOST_EARLIER - times.length)
    .reverse()
    .map((item) =>
      chosenAmong(
        candidates.filter((one) => one.item === item),
        exercises,
      ),
    );
  return [...beaten, ...byTime]
    .map((chosen) => ({
      ...attemptFrom(chosen, itemsOf(chosen.values()), { kind: "unknown" }, exercises),
      remarks: [],
    }))
    .sort((a, b) => compareText(a.rank ?? "", b.rank ?? ""));
}
