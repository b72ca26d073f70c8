/** Anonymous marking. An LMS hides the student's name, but not the names that the student gave to their files. */
import type { Candidate, Item } from "./choose.ts";
import type { LmsName } from "./lmsNames.ts";
import { EMPTY_FOLDER, fold } from "./paths.ts";

/** What Moodle writes in place of a name. */
const PARTICIPANT = new Set(
  `participant participante partecipante Teilnehmer Teilnehmer/in deelnemer deltagare deltager deltaker osallistuja
  uczestnik účastník résztvevő katılımcı peserta участник учасник 参加者 参与者 參與者`
    .split(/\s+/)
    .map(fold),
);
/** Fewer could be namesakes. */
const FEWEST_OF_ONE_NAME = 4;
/** Anything else after a dot may be a surname. */
const EXTENSION = /\.([cm]?[jt]sx?|json|txt|plan|zip|pdf|docx?|rtf|html?|png|jpe?g)$/i;

/** Older Moodles put a group's name and a hyphen before it. */
export function isParticipant(name: string): boolean {
  return PARTICIPANT.has(fold(name.replace(/^.*-|\d+$/g, "")));
}

/** Whether Moodle hid these students' names. In a language that is not listed, the whole class has one name. */
export function isBlindDownload(names: LmsName[]): boolean {
  const moodle = names.filter(({ lms }) => lms === "moodle");
  const count = (key: "id" | "name"): number => new Set(moodle.map((one) => one[key])).size;
  return count("name") === 1 && count("id") >= FEWEST_OF_ONE_NAME;
}

/** Calls a student's files `file 1.ts` and so on. It comes after the choice of files, which goes by their names. */
export function hideFileNames(items: Item[], candidates: Candidate[]): void {
  for (const [index, item] of items.entries()) {
    if (item.path.endsWith(EMPTY_FOLDER)) item.path = EMPTY_FOLDER;
    else item.path = `file ${index + 1}${EXTENSION.exec(item.path)?.[0] ?? ""}`;
    // The system's own message holds the path.
    if (item.kind === "unusable") item.reason = item.reason.replace(/^(could not be read) \(.*/s, "$1");
  }
  for (const { item, work } of candidates) work.file = item.path;
}
