import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import {
  extensionId,
  extensionsFrom,
  extensionTrouble,
  holdersOf,
} from "../../../core/grading/extensionList.ts";
import type { StudentResult } from "../../../core/grading/results.ts";
import type { Extension, Lab } from "../../../core/labs/lab.ts";
import { Action, ActionForm } from "../../ui/Action.tsx";
import { Field } from "../../ui/Field.tsx";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { OpenFile } from "../../ui/OpenFile.tsx";
import { timeText } from "../../ui/timeText.ts";
import "./grade.css";

interface Props {
  lab: Lab;
  extensions: readonly Extension[];
  /** Absent until the work has been read. */
  students?: readonly StudentResult[];
  /** Whatever these throw is shown. */
  onAdd(added: Extension[]): void | Promise<void>;
  onRemove(gone: Extension): void | Promise<void>;
}

const readers = (): Promise<typeof import("../../../core/grading/extensions.ts")> =>
  import("../../../core/grading/extensions.ts");

/** A class's extensions, and the ways to add to them. It stores nothing. */
export function ExtensionList({ lab, extensions, students, onAdd, onRemove }: Props): JSX.Element {
  const [problem, setProblem] = useState("");
  const names = useId();
  const holders = useMemo(() => students && holdersOf(extensions, students), [extensions, students]);

  async function open(text: string, fileName: string): Promise<void> {
    const read = (await readers()).readExtensions(text, fileName);
    if (read.length === 0) throw new Error(`${fileName} has no extensions in it.`);
    setProblem("");
    await onAdd(extensionsFrom(fileName, read));
  }

  async function give(typed: (name: string) => string): Promise<void> {
    const student = typed("student").trim();
    if (student === "") throw new Error("Type the student's name or id.");
    await onAdd([{ student, at: (await readers()).readOwnDeadline(lab, typed("at")) }]);
  }

  function item(extension: Extension): JSX.Element {
    const { student, at, from } = extension;
    const rows = holders?.get(extension);
    const name = rows?.length === 1 ? rows[0]?.student.name : undefined;
    const trouble = rows && extensionTrouble(lab, extension, rows);
    return (
      <li key={extensionId(extension)} class="cluster">
        <span>
          <strong>
            <bdi>{name ?? student}</bdi>
          </strong>
          : {timeText(`${at}Z`, "UTC")} {from && <span class="lab-small">from {from}</span>}{" "}
          {trouble && <span class="lab-problem">{trouble}</span>}
        </span>
        <Action
          label="Remove"
          about={`the extension for ${name ?? student}`}
          onRun={() => onRemove(extension)}
        />
      </li>
    );
  }

  return (
    <div class="grade-extensions">
      {extensions.length > 0 && (
        <ul class="grade-items bare-list" aria-label="Extensions given">
          {extensions.map(item)}
        </ul>
      )}
      {lab.due && (
        <>
          <ActionForm label="Give the extension" onSend={give}>
            <Field required autocomplete="off" label="Student's name or id" name="student" list={names} />
            <Field
              required
              autocomplete="off"
              label={`Their deadline, in ${lab.due.zone}`}
              name="at"
              type="datetime-local"
              defaultValue={lab.due.at}
            />
          </ActionForm>
          <datalist id={names}>
            {students?.map(({ student }) => (
              <option key={student.key} value={student.name} />
            ))}
          </datalist>
          <div class="lab-row">
            <OpenFile label="Extensions file…" onText={open} onProblem={setProblem} />
            <span class="lab-small">
              A CSV with two columns: student (a name or id) and due (such as 2026-11-05 23:59). Files add up,
              and a student's latest date counts.
            </span>
          </div>
        </>
      )}
      <LiveNotice>{problem}</LiveNotice>
    </div>
  );
}
