import { compareText, groupBy } from "../../base/collections.ts";
import type { Pack } from "../../exercises/pack.ts";
import type { Lab } from "../../labs/lab.ts";
import type { InputFile, Submission } from "../submission.ts";
import { openClassArchives } from "./classArchives.ts";
import { exerciseFinder } from "./exercises.ts";
import { lmsBundles } from "./lmsBundles.ts";
import { cleanPath, fold, isClutter } from "./paths.ts";
import { plainBundles } from "./plainBundles.ts";
import { readBundle } from "./readBundle.ts";

function flagNamesakes(submissions: Submission[]): void {
  for (const group of groupBy(submissions, ({ student }) => fold(student.name) || student.name).values()) {
    if (group.length < 2) continue;
    const haveIds = group.every(({ student }) => student.lmsId);
    const advice = haveIds
      ? "Their ids differ, so they are different people."
      : "They may be namesakes, or one student's attempts.";
    for (const { student, remarks } of group)
      remarks.unshift(`${group.length} submissions have the name "${student.name}". ${advice}`);
  }
}

/** The same file can be dropped twice, and two rows must never share a key. */
function separateKeys(submissions: Submission[]): void {
  for (const [key, group] of groupBy(submissions, ({ student }) => student.key))
    for (const [index, { student }] of group.entries()) if (index > 0) student.key = `${key}#${index + 1}`;
}

/**
 * Finds each student's work in an LMS's zip, a folder or loose files. A student's bad file becomes a remark on their
 * row. Only a class's zip that cannot be opened throws, with an `InputError`.
 */
export async function readSubmissions(
  files: InputFile[],
  lab: Lab,
  packs: ReadonlyMap<string, Pack>,
  options: { usernames?: string[] } = {},
): Promise<{ submissions: Submission[]; unassigned: string[] }> {
  const exercises = exerciseFinder(lab, packs);
  const given = files
    .map((file) => ({ path: cleanPath(file.path), size: file.size, read: () => file.read() }))
    .filter(({ path }) => !isClutter(path));
  const all = (await openClassArchives(given)).sort((a, b) => compareText(a.path, b.path));
  const lms = await lmsBundles(all, options.usernames ?? [], lab.title);
  const plain = await plainBundles(lms.others, exercises, {
    name: "",
    within: "",
    besideLms: lms.bundles.length > 0,
  });

  const submissions: Submission[] = [];
  for (const bundle of [...lms.bundles, ...plain.bundles])
    submissions.push(await readBundle(bundle, exercises));
  separateKeys(submissions);
  flagNamesakes(submissions);
  submissions.sort((a, b) => compareText(fold(a.student.name), fold(b.student.name)));
  return { submissions, unassigned: plain.unassigned };
}
