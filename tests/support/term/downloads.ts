/** What a teacher with no server is given: downloads from an LMS and from a shared folder, and files by e-mail. */
import { attemptsOf, sourcesIn } from "../../../src/core/grading/attempts.ts";
import type { Results } from "../../../src/core/grading/results.ts";
import { writeHandIn } from "../../../src/core/labs/handIn.ts";
import { blackboardFiles, type Files, zipOf } from "../classes.ts";
import { PEOPLE, type Work } from "./model.ts";

export const NOW = Date.parse("2026-11-10T12:00:00Z");
const HOURS_APART = 5;

/** Gives the files for each hand-in in turn. `way` chooses how it comes. */
export function downloads() {
  const sent: { person: number; text: string; at: string }[] = [];
  return (person: number, work: Work, way: number): Files => {
    const byEmail = way % 4 === 3;
    const name = byEmail ? PEOPLE[person].split(" ")[0] : PEOPLE[person];
    const sources = Object.entries(work).map(([id, source]) => [id, { source, packHash: "" }]);
    const lab = { id: "lab-6", title: "Lab 6" };
    const { text } = writeHandIn({ lab, name, engine: "0.1.0", work: Object.fromEntries(sources) });
    if (byEmail) return { "from-email.json": text };
    const at = new Date(NOW + ((sent.length - 12) * HOURS_APART * 60 + 17) * 60_000)
      .toISOString()
      .slice(0, 19);
    sent.push({ person, text, at });
    // Two use Blackboard, and two a folder where only the typed name tells whose a file is.
    const isLms = (who: number) => who < 2;
    const included =
      way % 4 === 0 ? sent.slice(-1) : sent.filter((one) => isLms(one.person) === isLms(person));
    const files = isLms(person)
      ? blackboardFiles(
          included.map((one) => ({
            name: PEOPLE[one.person],
            id: one.person,
            at: one.at,
            files: { "hand-in.json": one.text },
          })),
        )
      : Object.fromEntries(included.map((one) => [`hand-in (${sent.indexOf(one)}).json`, one.text]));
    return { "download.zip": zipOf(files) };
  };
}

export function textsIn({ students, removed }: Results) {
  const rows = [...students, ...removed];
  return {
    code: rows
      .flatMap(attemptsOf)
      .flatMap((one) => Object.values(sourcesIn(one)).map(({ source }) => source)),
    comments: rows.map(({ manual }) => manual.comment),
  };
}
