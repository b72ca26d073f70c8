/** Gradings on their way to and from the file of all saved work. Every function may reject. */
import { z } from "zod";
import { readResults } from "../../../core/grading/resultsFile.ts";
import { extensionSchema, matchesSchema } from "../../../core/grading/resultsSchema.ts";
import type { Extension } from "../../../core/labs/lab.ts";
import {
  CHANNEL,
  deleteGrading,
  listGradings,
  loadGrading,
  newId,
  type SavedGrading,
  saveGrading,
} from "./database.ts";

/** The steps that can be undone stay in the browser. `extensions` repeats those of the results, as version 1 had them. */
export interface GradingInFile extends Pick<SavedGrading, "id" | "results" | "matches"> {
  extensions: Extension[];
}

const inFile = z.array(
  z.object({
    results: z.unknown(),
    extensions: z.array(extensionSchema),
    matches: matchesSchema.optional(),
  }),
);

function tellOtherTabs(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage("changed");
  channel.close();
}

export async function allGradings(): Promise<GradingInFile[]> {
  const gradings = await Promise.all((await listGradings()).map(({ id }) => loadGrading(id)));
  return gradings
    .filter((grading) => grading !== undefined)
    .map(({ id, results, matches }) => ({ id, results, extensions: results.extensions, matches }));
}

/** Checks a file's gradings, and gives each a new id, so that none can take the place of one that is here. */
export function readGradings(data: unknown, fileName: string): GradingInFile[] {
  const parsed = inFile.safeParse(data);
  if (!parsed.success) {
    throw new Error(
      `${fileName} is damaged at gradings${z.core.toDotPath(parsed.error.issues[0]?.path ?? [])}.`,
    );
  }
  return parsed.data.map(({ results, ...rest }, index) => ({
    id: newId(),
    results: readResults(
      JSON.stringify(results ?? null),
      `${fileName}, grading ${index + 1}`,
      rest.extensions,
    ),
    ...rest,
  }));
}

/** The same for equal gradings, whatever the order of their fields. */
function contentOf({ results, matches }: GradingInFile): string {
  const sorted = (_key: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify([results, matches], sorted);
}

/** Adds those that are not here already. */
export async function addGradings(gradings: readonly GradingInFile[]): Promise<void> {
  const here = new Set((await allGradings()).map(contentOf));
  for (const { extensions: _, ...grading } of gradings.filter((one) => !here.has(contentOf(one))))
    await saveGrading({ ...grading, steps: [] });
  tellOtherTabs();
}

export async function removeGradings(gradings: readonly GradingInFile[]): Promise<void> {
  for (const { id } of gradings) await deleteGrading(id);
  tellOtherTabs();
}
