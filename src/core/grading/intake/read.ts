import { compareText } from "../../base/collections.ts";
import type { Pack } from "../../exercises/pack.ts";
import type { Lab } from "../../labs/lab.ts";
import type { InputFile, Submission } from "../submission.ts";
import { openClassArchives } from "./classArchives.ts";
import { exerciseFinder } from "./exercises.ts";
import { lmsBundles } from "./lmsBundles.ts";
import { expectThisLab, type Purpose, purposeOf } from "./otherLab.ts";
import { cleanPath, fold, isClutter } from "./paths.ts";
import { plainBundles } from "./plainBundles.ts";
import { readBundle } from "./readBundle.ts";

/**
 * Finds each student's work in an LMS's zip, a folder or loose files. A student's bad file becomes a remark on their
 * row. Only a class's zip that cannot be opened, or a class's work for another lab, throws, with an `InputError`.
 * `isAnonymous` is for a Moodle download of group work, whose names do not show it.
 */
export async function readSubmissions(
  files: InputFile[],
  lab: Lab,
  packs: ReadonlyMap<string, Pack>,
  options: { usernames?: string[]; isAnonymous?: boolean } = {},
): Promise<{ submissions: Submission[]; unassigned: string[] }> {
  const exercises = exerciseFinder(lab, packs);
  const given = files
    .map((file) => ({ path: cleanPath(file.path), size: file.size, read: () => file.read() }))
    .filter(({ path }) => !isClutter(path));
  const all = (await openClassArchives(given)).sort((a, b) => compareText(a.path, b.path));
  const lms = await lmsBundles(all, options.usernames ?? [], lab.title, options.isAnonymous);
  const plain = await plainBundles(lms.others, exercises, {
    name: "",
    within: "",
    besideLms: lms.bundles.length > 0,
  });

  const submissions: Submission[] = [];
  const purposes: Purpose[] = [];
  for (const bundle of [...lms.bundles, ...plain.bundles])
    submissions.push(
      await readBundle(bundle, exercises, (...read) => purposes.push(purposeOf(...read, exercises))),
    );
  expectThisLab(purposes, lab);
  submissions.sort((a, b) => compareText(fold(a.student.name), fold(b.student.name)));
  return { submissions, unassigned: plain.unassigned };
}
