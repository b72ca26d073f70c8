/** A class's extensions are a list. They add up, and the latest of a student's is their deadline. */
import { groupBy } from "../base/collections.ts";
import { wordsIn } from "../base/words.ts";
import type { Extension, Lab } from "../labs/lab.ts";
import type { StudentResult } from "./results.ts";

export const wordsOf = (name: string): string[] =>
  wordsIn(name.normalize("NFKD").replace(/[\u0300-\u036f]/g, ""));

/** An extension never brings the deadline forward, and means nothing without one. */
export function laterDeadline({ due }: Pick<Lab, "due">, at: string | null | undefined): string | undefined {
  return due && at && at > due.at ? at : undefined;
}

/** What tells one entry of the list from another: whose it is, and where it came from. */
export function extensionId({ student, key, from }: Extension): string {
  return JSON.stringify([key ?? wordsOf(student).join(" "), from]);
}

/** The extensions, each with the file or the LMS that it came from. */
export function extensionsFrom(from: string, extensions: readonly Extension[]): Extension[] {
  return extensions.map((one) => ({ ...one, from }));
}

/** A new date for the same student, from the same place, corrects the old one. All the others stay. */
export function addExtensions(list: readonly Extension[], added: readonly Extension[]): Extension[] {
  return [...new Map([...list, ...added].map((one) => [extensionId(one), one])).values()];
}

/** Canvas writes Nia Okafor as `okafornia`, and a gradebook as `Okafor, Nia`. */
export function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

/** The ways to find an extension's student, the surest first. */
function cluesIn({ student, key }: Extension): string[][] {
  if (key !== undefined) return [[`key ${key}`]];
  const id = student.toLowerCase().replace(/^(#|participant )/, "");
  return [[`id ${id}`], [`id ${id.split("@")[0]}`], spellingsOf(student).map((name) => `name ${name}`)];
}

/** A merged row answers to each of its names. A name typed into an LMS's hand-in is not used, since anyone could type it. */
function cluesTo(row: StudentResult): string[] {
  const merged = (row.attempts ?? []).map(({ from }) => from).filter(({ key }) => key !== row.student.key);
  return [row.student, ...merged].flatMap(({ key, lmsId, members = [], name }) => [
    `key ${key}`,
    ...[lmsId ?? [], members].flat().map((id) => `id ${id.toLowerCase()}`),
    `name ${wordsOf(name).join("")}`,
  ]);
}

/** The rows that each extension is for. A name may fit several, or none. */
export function holdersOf(
  extensions: readonly Extension[],
  rows: readonly StudentResult[],
): Map<Extension, StudentResult[]> {
  const index = groupBy(
    extensions.length === 0 ? [] : rows.flatMap((row) => cluesTo(row).map((clue) => ({ clue, row }))),
    ({ clue }) => clue,
  );
  const rowsWith = (clues: string[]): StudentResult[] => [
    ...new Set(clues.flatMap((clue) => index.get(clue)?.map(({ row }) => row) ?? [])),
  ];
  return new Map(
    extensions.map((one) => [
      one,
      cluesIn(one)
        .map(rowsWith)
        .find(({ length }) => length > 0) ?? [],
    ]),
  );
}

/** Each row's own deadline, by its key. */
export function ownDeadlines(
  lab: Lab,
  extensions: readonly Extension[],
  rows: readonly StudentResult[],
): Map<string, string> {
  const deadlines = new Map<string, string>();
  for (const [{ at }, holders] of holdersOf(extensions, rows))
    for (const { student } of holders)
      if (laterDeadline(lab, at) && at > (deadlines.get(student.key) ?? "")) deadlines.set(student.key, at);
  return deadlines;
}

/** Why an extension does not simply give one student a later deadline. */
export function extensionTrouble(
  lab: Lab,
  { at }: Extension,
  holders: readonly StudentResult[],
): string | undefined {
  if (holders.length === 0) return "It matches no student.";
  if (!lab.due) return "The lab has no deadline, so it changes nothing.";
  if (!laterDeadline(lab, at)) return "It is not after the lab's deadline, so it changes nothing.";
  if (holders.length > 1)
    return `It fits ${holders.length} students of that name, and each has it. Give an id instead.`;
  return undefined;
}
