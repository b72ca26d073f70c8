import type { LessonLink } from "../../components/progress/lessonLink.ts";
import { labFromFragment } from "../../labs/link.ts";
import { fetchLabPacks } from "./fetchLabPacks.ts";
import { type LabView, labViewOf } from "./labView.ts";

/** What this site has, for a link to be checked against. */
export interface Contents {
  exercises: string[];
  lessons: LessonLink[];
}

/** Throws an `InputError` for a link that is broken. */
export async function openLink(fragment: string, { exercises, lessons }: Contents): Promise<LabView> {
  const lab = labFromFragment(fragment, new Map(exercises.map((id) => [id, true])));
  return labViewOf(lab, await fetchLabPacks(lab), lessons);
}
