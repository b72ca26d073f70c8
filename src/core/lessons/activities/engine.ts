import type { Report } from "../../checks/report.ts";
import type { Trace, TraceRequest } from "../../sandbox/trace/types.ts";
import type { Compile, RunRequest, Transcript } from "../../sandbox/types.ts";

/** What judging an activity needs. In a page it is the worker; in the site's build, Node. */
export interface Engine {
  compile: Compile;
  run(request: RunRequest): Promise<Transcript>;
  trace(request: TraceRequest): Promise<Trace>;
  check(exercise: string, source: string): Promise<Report>;
}
