import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plain } from "../../../../core/base/csvTable.ts";
import { messageOf } from "../../../../core/base/messageOf.ts";
import { counted } from "../../../../core/base/words.ts";
import type { ClassList } from "../../../../core/grading/roster/classList.ts";
import { missingIds } from "../../../../core/grading/roster/missingIds.ts";
import { firstNameFirst } from "../../../../core/grading/roster/names.ts";
import { Action } from "../../../ui/Action.tsx";
import { LongField } from "../../../ui/Field.tsx";
import { LiveNotice } from "../../../ui/LiveNotice.tsx";
import { PickFiles } from "../../../ui/PickFiles.tsx";
import { fileBytes } from "../../../ui/readFile.ts";
import { Tick } from "../../../ui/Tick.tsx";
import { call } from "../../api/call.ts";
import { type ClassProps, studentsIn } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { go } from "../parts/route.ts";
import { filledIds } from "./FilledIds.tsx";
import { addSlips } from "./heldSlips.ts";

function actionText(students: number, ids: number): string {
  if (students === 0) return `Fill in ${counted(ids, "id")}`;
  return `Add ${counted(students, "student")}${ids > 0 ? ` and fill in ${counted(ids, "id")}` : ""}`;
}

function Preview({ theClass, refresh, list }: ClassProps & { list: ClassList }): JSX.Element {
  const [turnsRound, setTurnsRound] = useState(true);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const known = useMemo(() => {
    const members = studentsIn(theClass);
    return {
      names: new Set(members.map(({ name }) => plain(name))),
      ids: new Set(members.map(({ lmsId }) => lmsId)),
    };
  }, [theClass]);
  const lacking = useMemo(() => missingIds(studentsIn(theClass), list.students), [theClass, list]);
  const rows = list.students.map(({ name: key, lmsId }) => {
    const name = turnsRound ? firstNameFirst(key) : key;
    const givesId = lmsId !== undefined && lacking.has(lmsId);
    const isKnown =
      !givesId && (known.names.has(plain(name)) || (lmsId !== undefined && known.ids.has(lmsId)));
    const note = givesId ? `already in the class, and gets the id ${lmsId}` : lmsId;
    return { key, name, lmsId, note, givesId, isKnown, isAdded: !isKnown && !leftOut.includes(key) };
  });
  const ticked = rows.filter(({ isAdded }) => isAdded);
  const students = ticked.map(({ name, lmsId }) => ({ name, lmsId }));
  const idCount = ticked.filter(({ givesId }) => givesId).length;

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
      {list.notes.length > 0 && <p class="lab-notice">{list.notes.join("\n")}</p>}
      {list.students.some(({ name }) => firstNameFirst(name) !== name) && (
        <Tick isOn={turnsRound} onChange={setTurnsRound}>
          Turn “Last, First” into “First Last”
        </Tick>
      )}
      <ul class="staff-preview bare-list" aria-label="Names">
        {rows.map(({ key, name, note, isKnown, isAdded }) => (
          <li key={key}>
            <Tick
              isOn={isAdded}
              disabled={isKnown}
              onChange={() =>
                setLeftOut(isAdded ? [...leftOut, key] : leftOut.filter((other) => other !== key))
              }
            >
              <bdi>{name}</bdi> <span class="lab-small">{isKnown ? "already in the class" : note}</span>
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

export function Roster(props: ClassProps): JSX.Element {
  const [{ list, problem }, setRead] = useState<{ list?: ClassList; problem?: string }>({});

  async function read(file: File): Promise<void> {
    try {
      const { readClassList } = await import("../../../../core/grading/roster/classList.ts");
      setRead({ list: readClassList(await fileBytes(file), file.name) });
    } catch (error) {
      setRead({ problem: messageOf(error) });
    }
  }

  return (
    <div class="staff-pair">
      <Card title="Import a roster">
        <p>
          Choose a gradebook export from Canvas, Moodle, Blackboard or Brightspace, or any CSV file with a
          Name column. You will see the names before anyone is added.
        </p>
        <div class="lab-row">
          <PickFiles label="Choose a file…" onFiles={([file]) => file && read(file)} />
        </div>
        <LongField
          label="Or paste names, one on each line"
          rows={6}
          dir="auto"
          onInput={({ currentTarget: { value } }) =>
            value.trim() ? read(new File([value], "The list")) : setRead({})
          }
        />
        <LiveNotice>{problem}</LiveNotice>
      </Card>
      {list && <Preview {...props} list={list} />}
    </div>
  );
}
