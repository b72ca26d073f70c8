import type { Recorder } from "./check.ts";
import type { Pack, SolvedPack } from "./pack.ts";

/** The pack as students may have it: with no private tests and, when it is sealed, nothing of its programs. */
export function publicPack({ privateChecks: _, origins, ...pack }: SolvedPack, record: Recorder): Pack {
  if (pack.solution.kind === "open") return pack;
  return { ...pack, solution: { kind: "recorded", recording: record({ ...pack, origins }) } };
}
