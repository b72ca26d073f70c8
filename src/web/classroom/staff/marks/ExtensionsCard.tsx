import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { byName } from "../../../../core/grading/reports/wording.ts";
import type { Results } from "../../../../core/grading/results.ts";
import type { Extension } from "../../../../core/labs/lab.ts";
import type { ExtensionChanges, UnplacedExtension } from "../../../../core/protocol/shapes.ts";
import { ExtensionList } from "../../../teach/grade/ExtensionList.tsx";
import { Lists } from "../../../teach/grade/Lists.tsx";
import { ActionForm } from "../../../ui/Action.tsx";
import { useSettled } from "../../../ui/useSettled.ts";
import { Card } from "../parts/Heading.tsx";
import { openStudent } from "../parts/route.ts";
import { unplacedText } from "./extensions.ts";

interface Props {
  results: Results;
  onChange(changes: ExtensionChanges): Promise<UnplacedExtension[]>;
}

const MOST_NAMED = 5;

function Extensions({ results: { lab, extensions, students }, onChange }: Props): JSX.Element | null {
  const [unplaced, setUnplaced] = useState<string[]>([]);
  if (!lab.due && extensions.length === 0) return null;

  async function add(added: Extension[]): Promise<void> {
    setUnplaced([]);
    const left = (await onChange({ add: added })).map(unplacedText);
    if (left.length === added.length && left.length <= MOST_NAMED) throw new Error(left.join(" "));
    setUnplaced(left);
  }

  return (
    <details class="grade-list">
      <summary>Extensions ({extensions.length})</summary>
      <ExtensionList
        lab={lab}
        extensions={extensions.toSorted((a, b) => a.student.localeCompare(b.student))}
        students={students}
        onAdd={add}
        onRemove={async (gone) => void (await onChange({ remove: [gone] }))}
      />
      <div aria-live="polite">
        <Lists lists={[["In the file, but given to nobody", unplaced]]} />
      </div>
    </details>
  );
}

function cardOf({ results, onChange }: Props): JSX.Element {
  const students = byName(results.students);
  const missing = students.flatMap(({ student, arrival }) => (arrival.kind === "none" ? student.name : []));
  return (
    <Card title="Hand-ins and extensions">
      <ActionForm label="Open" onSend={(typed) => openStudent(typed("student"))}>
        <label class="lab-field">
          <select name="student" aria-label="Student" required>
            <option value="">Choose a student</option>
            {students.map(({ student }) => (
              <option key={student.key} value={student.key}>
                {student.name}
              </option>
            ))}
          </select>
        </label>
      </ActionForm>
      <Lists lists={[["No hand-in to mark", missing]]} />
      <Extensions results={results} onChange={onChange} />
    </Card>
  );
}

/** `onChange` must do the same at every render. */
export function ExtensionsCard({ results, onChange }: Props): JSX.Element {
  const settled = useSettled(results);
  return useMemo(() => cardOf({ results: settled, onChange }), [settled]);
}
