import type { Report } from "../../checks/report.ts";
import type { Compile, RunRequest, Transcript } from "../../sandbox/types.ts";

/** What judging an activity needs. The page's worker is one; the site's build has another. */
export interface Engine {
  compile: Compile;
  run(request: RunRequest): Promise<Transcript>;
  check(exercise: string, source: string): Promise<Report>;
}
