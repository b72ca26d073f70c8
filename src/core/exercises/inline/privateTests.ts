/** Tests from `--private` for the exercises that labs carry. They are trusted code, so no lab can bring them. */
import type { Origin, Pack } from "../pack.ts";
import { type Carrier, type InlineExercise, isCarried } from "./exercise.ts";

export interface PrivateTests {
  code: string;
  origin: Origin;
}

/** Packs by id. An inline exercise has no pack until its lab is read, so its private tests are held beside them. */
export type Catalogue<Each = Pack> = ReadonlyMap<string, Each> & {
  readonly inlineTests?: Readonly<Record<string, PrivateTests>>;
};

export function withPrivateTests(pack: Pack, { solution }: InlineExercise, tests?: PrivateTests): Pack {
  if (!tests) return pack;
  return {
    ...pack,
    privateChecks: tests.code,
    origins: { privateChecks: tests.origin },
    solution: { kind: "inline", source: solution },
  };
}

/** The files of tests that name no exercise of this lab. They may be another lab's, or misnamed. */
export function unusedInlineTests(lab: Carrier, catalogue: Catalogue): string[] {
  return Object.entries(catalogue.inlineTests ?? {})
    .filter(([id]) => !catalogue.has(id) && !isCarried(lab, id))
    .map(([, { origin }]) => origin.file);
}
