import type { Submission } from "../submission.ts";
import { hideFileNames } from "./anonymous.ts";
import { attemptFrom, chosenAmong, earlierAttempts, latestFirst } from "./attempts.ts";
import type { Bundle } from "./bundle.ts";
import { byPreference, type Candidate, candidatesIn, type Item } from "./choose.ts";
import { likelyWorkFirst, readContents } from "./contents.ts";
import type { ExerciseFinder } from "./exercises.ts";
import { STUDENT_ALLOWANCE } from "./limits.ts";
import { namesDiffer, OTHER_NAME, remarksOn } from "./remarks.ts";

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
  const chosen = chosenAmong(candidates, exercises);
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

  const latest = attemptFrom(chosen, items, bundle.arrival, exercises);
  const earlier = earlierAttempts(candidates, chosen, exercises);
  return {
    student,
    ...(bundle.sender !== undefined && { sender: bundle.sender }),
    ...latest,
    remarks,
    ...(earlier.length > 0 && { earlier }),
  };
}
