import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import type { ClassList } from "../../../../core/grading/roster/classList.ts";
import { firstNameFirst } from "../../../../core/grading/roster/names.ts";
import { offersFor } from "../../../../core/grading/roster/offers.ts";
import { Action } from "../../../ui/Action.tsx";
import { Tick } from "../../../ui/Tick.tsx";
import { call } from "../../api/call.ts";
import { type ClassProps, studentsIn } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { go } from "../parts/route.ts";
import { filledIds } from "./FilledIds.tsx";
import { addSlips } from "./heldSlips.ts";

const MOST_NOTES = 8;

function actionText(students: number, ids: number): string {
  if (students === 0) return `Fill in ${counted(ids, "id")}`;
  return `Add ${counted(students, "student")}${ids > 0 ? ` and fill in ${counted(ids, "id")}` : ""}`;
}

function Notes({ notes }: { notes: string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  const listOf = (some: string[]): JSX.Element => (
    <ul class="bare-list">
      {some.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
  const more = notes.slice(MOST_NOTES);
  return (
    <div class="lab-notice staff-notes">
      {listOf(notes.slice(0, MOST_NOTES))}
      {more.length > 0 && (
        <details>
          <summary>{more.length} more</summary>
          {listOf(more)}
        </details>
      )}
    </div>
  );
}

export function RosterPreview({ theClass, refresh, list }: ClassProps & { list: ClassList }): JSX.Element {
  const [turnsRound, setTurnsRound] = useState(true);
  /** By a row's name in the list. */
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const offers = useMemo(
    () => offersFor(studentsIn(theClass), list, turnsRound),
    [theClass, list, turnsRound],
  );
  const rows = offers.map((offer) => ({
    ...offer,
    isAdded: offer.does !== "nothing" && (ticks.get(offer.key) ?? offer.isSure),
  }));
  const ticked = rows.filter(({ isAdded }) => isAdded);
  const students = ticked.map(({ name, lmsId }) => ({ name, lmsId }));
  const idCount = ticked.filter(({ does }) => does === "give an id").length;

  async function add(): Promise<void> {
    const { slips, identified } = await call(
      "POST classes/:class/roster",
      { class: theClass.id },
      { students },
    );
    addSlips(theClass.id, slips);
    filledIds.value = { classId: theClass.id, identified };
    await refresh();
    go({ class: theClass.id, view: "people" });
  }

  return (
    <Card title="Check the names">
      <p>Students sign in with their name as it is here. Untick any row that is not a student.</p>
      <Notes notes={[...list.notes, ...offers.flatMap(({ clash }) => clash ?? [])]} />
      {list.students.some(({ name }) => firstNameFirst(name) !== name) && (
        <Tick isOn={turnsRound} onChange={setTurnsRound}>
          Turn “Last, First” into “First Last”
        </Tick>
      )}
      <ul class="staff-preview bare-list" aria-label="Names">
        {rows.map(({ key, name, note, does, isAdded }) => (
          <li key={key}>
            <Tick
              isOn={isAdded}
              disabled={does === "nothing"}
              onChange={(isOn) => setTicks(new Map(ticks).set(key, isOn))}
            >
              <bdi>{name}</bdi> <span class="lab-small">{note}</span>
            </Tick>
          </li>
        ))}
      </ul>
      <div class="lab-row">
        {students.length > 0 ? (
          <Action label={actionText(students.length - idCount, idCount)} isPrimary onRun={add} />
        ) : (
          "There is nobody to add."
        )}
      </div>
    </Card>
  );
}
