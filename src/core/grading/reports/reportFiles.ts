import { defined } from "../../base/defined.ts";
import type { Change } from "../changes.ts";
import type { Results } from "../results.ts";
import { writeResults } from "../resultsFile.ts";
import type { Similarity } from "../similarity.ts";
import { feedbackPage } from "./feedback.ts";
import { feedbackPaths } from "./feedbackNames.ts";
import { gradesCsv } from "./gradesCsv.ts";
import { indexPage } from "./indexPage.ts";

export const RESULTS_FILE = "results.json";

/** Each file's path and text, one at a time, so that a large class's pages are never all in memory. */
export function* reportFiles(
  results: Results,
  similarity: Similarity,
  changes?: readonly Change[],
): Iterable<[path: string, text: string]> {
  yield [RESULTS_FILE, writeResults(results)];
  yield ["grades.csv", gradesCsv(results)];
  yield ["index.html", indexPage(results, similarity, changes)];
  const paths = feedbackPaths(results);
  for (const result of results.students)
    yield [defined(paths.get(result.student.key), "a feedback page"), feedbackPage(results, result)];
}
