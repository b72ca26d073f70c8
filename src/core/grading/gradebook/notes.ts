/** What the LMS's own ways mean for these marks, and what the instructor can do. */
import { listed } from "../../base/words.ts";
import { mayBeCanvasGroup } from "./groups.ts";
import { deadlinesIn } from "./lmsExtensions.ts";
import { confirmedIds, isCanvasAnonymous, type Matching, type MatchOptions } from "./match.ts";
import { rowLabel, studentLabel, unclaimedIn } from "./matchLists.ts";
import type { Person } from "./people.ts";
import type { Gradebook } from "./read.ts";
import { detailColumns, isBlindWorksheet, isDraft } from "./worksheet.ts";

const MOST_NAMED = 8;

export interface Filling extends Matching {
  book: Gradebook;
  options: MatchOptions;
  isFilled(person: Person): boolean;
  /** The LMS itself has work for this row. */
  hasWork(person: Person): boolean;
}

/** One note for all who are concerned, or none. */
export function noteOn(labels: string[], sentence: (who: string) => string): string[] {
  const rest = labels.length - MOST_NAMED;
  const named = rest > 1 ? [...labels.slice(0, MOST_NAMED), `${rest} more`] : labels;
  return labels.length > 0 ? [sentence(listed(named))] : [];
}

function canvasNotes({ matches }: Filling): string[] {
  const anonymous = matches.filter((one) => isCanvasAnonymous(one.student) && one.candidates.length === 0);
  const groups = matches.flatMap(({ student, by, claimed: [person] }) =>
    by === "id" && person && mayBeCanvasGroup(student, person)
      ? `${student.name} for ${rowLabel(person)}`
      : [],
  );
  return [
    ...noteOn(
      anonymous.map(({ student }) => student.name),
      () =>
        "Anonymous work cannot be filled in, since Canvas's export does not say whose it is. " +
        "Enter the marks from grades.csv in SpeedGrader, where each student's anonymous id is in the page's address. " +
        "Or turn off anonymous grading, download the work and the gradebook again, and grade those.",
    ),
    ...noteOn(
      groups,
      (who) =>
        `This may be group work, since the files' names are not the students': ${who}. ` +
        "Canvas's files do not say who is in a group, so the other members get no mark and are listed as missing. " +
        "Match each group by hand to the rows of all its members.",
    ),
  ];
}

function moodleNotes(filling: Filling): string[] {
  const { book, options, people, matches, isFilled, hasWork } = filling;
  const details = detailColumns(book, options);
  const drafts = people.filter((person) => isFilled(person) && isDraft(person.row, details));
  const strangers = matches.filter(
    ({ student, by, candidates }) =>
      by === "id" && candidates.length === 0 && people.some(({ id }) => id === student.lmsId),
  );
  const isUnmasked = isBlindWorksheet(book) && matches.some(({ student }) => student.typedName);
  return [
    ...noteOn(
      drafts.map(rowLabel),
      (who) =>
        `Moodle has only a draft, never submitted, from ${who}. A draft is marked and filled in like any other work. ` +
        "To leave one out, match it by hand to nobody.",
    ),
    ...noteOn(
      strangers.map(({ student }) => studentLabel(student)),
      (who) =>
        `The worksheet has another name beside the number of ${who}, so that work was not filled in. ` +
        "Check that it is this assignment's worksheet, with every group in it, or match the work by hand.",
    ),
    ...noteOn(
      unclaimedIn(filling).filter(hasWork).map(rowLabel),
      (who) =>
        `Moodle has work from ${who}, but none here is matched to them, so they get no mark. ` +
        "If it came in since you downloaded the submissions, download them again.",
    ),
    ...deadlinesIn(book, people, options)
      .filter(({ at }) => !at)
      .map(
        ({ person, written }) =>
          `${rowLabel(person)} has a deadline in Moodle that cannot be read: "${written}". If it is later than the lab's, give it as an extension.`,
      ),
    ...(isUnmasked
      ? ["The worksheet is anonymous, but the work did not say so, and the names in its files are on show."]
      : []),
  ];
}

export function lmsNotes(filling: Filling): string[] {
  const { book, options, matches } = filling;
  const lost = matches.flatMap(({ student, by, candidates }) => {
    const ids = by === "instructor" ? confirmedIds(options.confirmed?.[student.key]) : [];
    return ids
      .filter((id) => !candidates.some((person) => person.id.toLowerCase() === id.toLowerCase()))
      .map((id) => `${student.name} was matched by hand to ${id}, but no row has that id.`);
  });
  return [...canvasNotes(filling), ...(book.lms === "moodle" ? moodleNotes(filling) : []), ...lost];
}
