import { mergeRows } from "../editRows.ts";
import type { Results } from "../results.ts";
import { type MatchOptions, matchStudents } from "./match.ts";
import type { Gradebook } from "./read.ts";

/**
 * Work that the instructor has matched to a row which is certainly another's too, such as a file that came by e-mail,
 * becomes one more attempt of that student. Results with no such work stay the same object.
 */
export function withMatchesMerged(results: Results, book: Gradebook, options: MatchOptions): Results {
  const everyone = results.students.map(({ student }) => student);
  const { matches, shared } = matchStudents(book, everyone, options);
  let merged = results;
  for (const { students } of shared) {
    const certain = matches.filter(
      ({ student, by, claimed }) =>
        students.includes(student) && claimed.length === 1 && (by === "id" || by === "instructor"),
    );
    const [kept, ...others] = certain.toSorted(
      (a, b) =>
        Number(b.by === "id") - Number(a.by === "id") || Number(!a.student.lmsId) - Number(!b.student.lmsId),
    );
    for (const { student, by } of others)
      if (kept && by === "instructor") merged = mergeRows(merged, kept.student.key, student.key);
  }
  return merged;
}
