import { existsSync } from "node:fs";
import { join } from "node:path";
import { type AddedContent, NOTHING_ADDED } from "../../core/protocol/addedContent.ts";
import { SITE_DIR } from "../../node/paths.ts";
import type { InstructorSite } from "../../node/site/instructorSite.ts";
import { UsageError } from "./exit.ts";
import type { ExercisesOption } from "./options.ts";
import { harmless } from "./terminal.ts";

/** What `--exercises` adds to the built site. */
export async function loadInstructorSite({ exercises }: ExercisesOption): Promise<InstructorSite> {
  if (!existsSync(join(SITE_DIR, "index.html")))
    throw new UsageError('The site is not built. Run "npm run build".');
  if (exercises === undefined) return { files: new Map(), list: NOTHING_ADDED };
  const { instructorSite } = await import("../../node/site/instructorSite.ts");
  return instructorSite(exercises);
}

/** Says where each added page is, and whose solutions students can read. */
export function printAddedContent({ exercises, labs }: AddedContent): void {
  const pagesOf = (folder: string, items: { id: string; title: string }[]): string[] =>
    items.map(({ id, title }) => `  ${folder}/${id}/  ${title}`);
  const sealed = exercises.filter((exercise) => exercise.sealed);
  const open = exercises.filter((exercise) => !exercise.sealed);
  const sections: [string, string[]][] = [
    ["Your labs:", pagesOf("labs", labs)],
    ["Sealed, so their solutions are not in the site:", pagesOf("exercises", sealed)],
    [
      'NOT sealed, so students can read their solutions ("sealed: true" in task.md seals one):',
      pagesOf("exercises", open),
    ],
  ];
  for (const [heading, pages] of sections) {
    if (pages.length > 0) console.log(harmless(["", heading, ...pages].join("\n")));
  }
}
