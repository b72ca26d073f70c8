/** Gradings on their way to and from the file of all saved work. Every function may reject. */
import { z } from "zod";
import { readResults } from "../../../core/grading/resultsFile.ts";
import {
  CHANNEL,
  deleteGrading,
  listGradings,
  loadGrading,
  newId,
  type SavedGrading,
  saveGrading,
} from "./database.ts";

const inFile = z.array(
  z.object({
    results: z.unknown(),
    extensions: z.array(z.object({ student: z.string(), at: z.iso.datetime({ local: true }) })),
    matches: z
      .record(z.string(), z.record(z.string(), z.union([z.string(), z.array(z.string())])))
      .optional(),
  }),
);

function tellOtherTabs(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage("changed");
  channel.close();
}

export async function allGradings(): Promise<SavedGrading[]> {
  const gradings = await Promise.all((await listGradings()).map(({ id }) => loadGrading(id)));
  return gradings.filter((grading) => grading !== undefined);
}

/** Checks a file's gradings, and gives each a new id, so that none can take the place of one that is here. */
export function readGradings(data: unknown, fileName: string): SavedGrading[] {
  const parsed = inFile.safeParse(data);
  if (!parsed.success) {
    throw new Error(
      `${fileName} is damaged at gradings${z.core.toDotPath(parsed.error.issues[0]?.path ?? [])}.`,
    );
  }
  return parsed.data.map(({ results, ...rest }, index) => ({
    id: newId(),
    results: readResults(JSON.stringify(results ?? null), `${fileName}, grading ${index + 1}`),
    ...rest,
  }));
}

/** The same for equal gradings, whatever the order of their fields. */
function contentOf({ results, extensions, matches }: SavedGrading): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify([results, extensions, matches], sorted);
}

/** Adds those that are not here already. */
export async function addGradings(gradings: readonly SavedGrading[]): Promise<void> {
  const here = new Set((await allGradings()).map(contentOf));
  for (const grading of gradings) if (!here.has(contentOf(grading))) await saveGrading(grading, true);
  tellOtherTabs();
}

export async function removeGradings(gradings: readonly SavedGrading[]): Promise<void> {
  for (const { id } of gradings) await deleteGrading(id);
  tellOtherTabs();
}
