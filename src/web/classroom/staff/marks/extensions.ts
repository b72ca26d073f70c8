import { counted, listed } from "../../../../core/base/words.ts";
import { extensionId, holdersOf, laterDeadline } from "../../../../core/grading/extensionList.ts";
import type { Results } from "../../../../core/grading/results.ts";
import type { Extension } from "../../../../core/labs/lab.ts";
import type { UnplacedExtension } from "../../../../core/protocol/shapes.ts";

/** Why each was not given. */
export function unplacedText({ student, fits }: UnplacedExtension): string {
  return fits.length === 0
    ? `“${student}” matches no student in this class.`
    : `“${student}” fits ${counted(fits.length, "student")}: ${listed(fits)}. Give an id, or give the extension from their hand-ins.`;
}

/** Those of a gradebook's extensions that the class lacks. None brings forward a date that it gave before. */
export function newFromLms(
  { lab, extensions, students }: Results,
  offered: readonly Extension[],
): Extension[] {
  const known = new Map(extensions.map((one) => [extensionId(one), one.at]));
  const fromLms = offered.filter(({ from, at }) => from !== undefined && laterDeadline(lab, at));
  return [...holdersOf(fromLms, students)].flatMap(([one, [holder, other]]) => {
    const keyed = holder && !other ? { ...one, key: holder.student.key } : one;
    return keyed.at > (known.get(extensionId(keyed)) ?? "") ? keyed : [];
  });
}
