import { compareText } from "../../base/collections.ts";
import type { Arrival, Submission } from "../submission.ts";
import { hideFileNames } from "./anonymous.ts";
import type { Bundle, Upload } from "./bundle.ts";
import { attemptOf, byPreference, type Candidate, candidatesIn, type Item } from "./choose.ts";
import { likelyWorkFirst, readContents } from "./contents.ts";
import type { ExerciseFinder } from "./exercises.ts";
import { STUDENT_ALLOWANCE } from "./limits.ts";
import { namesDiffer, OTHER_NAME, remarksOn } from "./remarks.ts";

function latestFirst(a: Upload, b: Upload): number {
  return compareText(attemptOf(b), attemptOf(a));
}

function arrivalOf(uploads: Upload[]): Arrival | undefined {
  const late = uploads.find(({ arrival }) => arrival.kind === "flag" && arrival.late);
  return (late ?? uploads.toSorted(latestFirst)[0])?.arrival;
}

/** Reads one student's files and picks the source for each exercise. Bad files become remarks. */
export async function readBundle(
  bundle: Bundle,
  exercises: ExerciseFinder,
  onRead?: (items: Item[], candidates: Candidate[]) => void,
): Promise<Submission> {
  const allowance = { ...STUDENT_ALLOWANCE };
  const items: Item[] = [];
  for (const upload of bundle.uploads.toSorted(
    (a, b) => latestFirst(a, b) || likelyWorkFirst(a.file, b.file),
  )) {
    for (const content of await readContents(upload.file, allowance)) items.push({ ...content, upload });
    if (allowance.files < 0) break;
  }

  const candidates = items.flatMap((item) => candidatesIn(item, exercises)).sort(byPreference);
  const chosen = new Map<string, Candidate>();
  for (const pack of exercises.packs) {
    const best = candidates.find((candidate) => candidate.pack === pack);
    if (best) chosen.set(pack.id, best);
  }
  onRead?.(items, candidates);
  if (bundle.student.anonymous) hideFileNames(items, candidates);
  const used = [...chosen.values()].map(({ item }) => item);
  const remarks = remarksOn(items, candidates, chosen, exercises);

  const student = { ...bundle.student };
  const typedNames = new Set(
    [...used, ...items].map((item) => (item.kind === "hand-in" ? item.handIn.name : "")),
  );
  typedNames.delete("");
  const [typedName] = typedNames;
  if (typedName && bundle.nameIs !== "hidden") student.typedName = typedName;
  if (typedName && bundle.nameIs === "stand-in") student.name = typedName;
  if (bundle.nameIs === "real" || bundle.nameIs === "stand-in")
    for (const name of typedNames)
      if (namesDiffer(name, student.name)) remarks.unshift(`${OTHER_NAME} "${name}", not "${student.name}".`);

  return {
    student,
    // Work is as late as the last file that counts.
    arrival: arrivalOf(used.map(({ upload }) => upload)) ?? arrivalOf(bundle.uploads) ?? bundle.arrival,
    sources: Object.fromEntries([...chosen].map(([id, { work }]) => [id, work])),
    remarks,
  };
}
