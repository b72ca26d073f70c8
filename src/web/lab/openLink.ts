import { InputError } from "../../core/base/inputError.ts";
import { type KnownExercises, readLab } from "../../core/labs/labFile.ts";
import { labFromFragment, labToFragment } from "../../core/labs/link.ts";
import { writeLab } from "../../core/labs/writeLab.ts";
import type { LessonLink } from "../../core/lessons/lessonLink.ts";
import { confirmed } from "../ui/confirmed.tsx";
import { fetchLabPacks } from "./fetchLabPacks.ts";
import { type LabView, labViewOf } from "./labView.ts";

/** What this site has, for a link to be checked against. */
export interface Contents {
  exercises: string[];
  lessons: LessonLink[];
}

/** The address of a lab that is too long for a link. The tab's history holds the lab, so it survives a reload. */
const FROM_FILE = "file";

function knownOf(exercises: readonly string[]): KnownExercises {
  return new Map(exercises.map((id) => [id, true]));
}

function fileInHistory(): string {
  const text: unknown = history.state?.labFile;
  if (typeof text === "string") return text;
  throw new InputError("This lab came from a file. Go to the list of labs, and open that file again.");
}

/** Goes to the lab in a file. Throws an `InputError` for one that is broken. */
export async function goToLabFile(text: string, fileName: string, { exercises }: Contents): Promise<void> {
  const warnings: string[] = [];
  const lab = readLab(text, fileName, knownOf(exercises), (warning) => warnings.push(warning));
  const question = `Some of this lab's text may be missing, so tell your teacher. ${warnings.join(" ")}`;
  if (warnings.length > 0 && !(await confirmed(question, "Open the lab"))) return;
  try {
    location.hash = labToFragment(lab);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    location.hash = FROM_FILE;
    history.replaceState({ labFile: writeLab(lab) }, "");
  }
}

/** Throws an `InputError` for a link that is broken. */
export async function openLink(fragment: string, { exercises, lessons }: Contents): Promise<LabView> {
  const known = knownOf(exercises);
  const lab =
    fragment === FROM_FILE
      ? readLab(fileInHistory(), "The lab's file", known)
      : labFromFragment(fragment, known);
  return labViewOf(lab, await fetchLabPacks(lab), lessons);
}
