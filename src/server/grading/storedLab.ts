import { hash } from "node:crypto";
import { memoize } from "../../core/base/memoize.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { LabPack } from "../../core/exercises/pack.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { ANY_EXERCISE, readLab } from "../../core/labs/labFile.ts";

/** A lab was checked when it was assigned. It must still open on a server that has since lost an exercise. */
export const labIn = memoize(
  ({ lab_file }: { lab_file: string }): Lab => readLab(lab_file, "The assigned lab", ANY_EXERCISE),
  { keyOf: ({ lab_file }) => lab_file, most: 200 },
);

/** Those of a lab's packs that this process has. */
export function packsOf(lab: Lab, packs: Catalogue): LabPack[] {
  const available = withInlinePacks(lab, packs);
  return lab.exercises.flatMap(({ id }) => available.get(id) ?? []);
}

export function digest(value: unknown): string {
  return hash("sha256", JSON.stringify(value), "base64url");
}

/** Changes with any of an exercise's tests. A pack's own hash leaves the private ones out. */
export function testsVersion({ hash, checks, privateChecks, solution }: LabPack): string {
  if (checks.kind === "code") return digest([hash, privateChecks]);
  if (privateChecks === undefined) return digest([hash, checks.data]);
  return digest([hash, checks.data, privateChecks, solution.kind === "inline" ? solution.source : undefined]);
}
