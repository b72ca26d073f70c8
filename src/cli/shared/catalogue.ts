import { nearestId } from "../../core/base/spelling.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import type { Pack, SolvedPack } from "../../core/exercises/pack.ts";
import { loadPacks } from "../../node/packs.ts";
import { UsageError } from "./exit.ts";
import type { CatalogueOptions } from "./options.ts";

export async function withPrivate(
  packs: Map<string, SolvedPack>,
  options: CatalogueOptions,
): Promise<Catalogue<SolvedPack>> {
  if (typeof options.private !== "string") return packs;
  const { withPrivateChecks } = await import("../../node/privateChecks.ts");
  return withPrivateChecks(packs, options.private);
}

/** The exercises that ship and those that `--exercises` adds, with any private tests. */
export async function loadCatalogue(options: CatalogueOptions): Promise<Catalogue<SolvedPack>> {
  const shipped = await loadPacks();
  if (options.exercises === undefined) return withPrivate(shipped, options);
  const { buildFolder } = await import("../../node/buildFolder.ts");
  const added = (await buildFolder(options.exercises, shipped, console.warn)).packs;
  return withPrivate(new Map([...shipped, ...added]), options);
}

export function findPack<Found extends Pack>(packs: ReadonlyMap<string, Found>, id: string): Found {
  const pack = packs.get(id);
  if (pack) return pack;
  const nearest = nearestId(id, [...packs.keys()]);
  throw new UsageError(
    `There is no exercise called ${id}. Did you mean ${nearest}? "stepwise list" shows them all.`,
  );
}
