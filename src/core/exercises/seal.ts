import type { Recorder } from "./check.ts";
import type { Pack, SolvedPack } from "./pack.ts";

/** The pack as students may have it: with no private tests and, when it is sealed, nothing of its programs. */
export function publicPack({ privateChecks: _, origins, ...pack }: SolvedPack, record: Recorder): Pack {
  if (!pack.sealed) return pack;
  const { solution: _solution, ...rest } = pack;
  return { ...rest, recording: record({ ...pack, origins }) };
}
