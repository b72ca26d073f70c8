import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { byName } from "../../../../core/grading/reports/wording.ts";
import type { Results } from "../../../../core/grading/results.ts";
import { Lists } from "../../../teach/grade/Lists.tsx";
import { ActionForm } from "../../../ui/Action.tsx";
import { timeText } from "../../../ui/timeText.ts";
import { useSettled } from "../../../ui/useSettled.ts";
import { Card } from "../parts/Heading.tsx";
import { openStudent } from "../parts/route.ts";

function cardOf(results: Results): JSX.Element {
  const students = byName(results.students);
  const missing = students.flatMap(({ student, arrival }) => (arrival.kind === "none" ? student.name : []));
  const extended = students.flatMap(({ student, extendedTo }) =>
    extendedTo ? `${student.name}: ${timeText(`${extendedTo}Z`, "UTC")}` : [],
  );
  return (
    <Card title="Extensions and earlier hand-ins">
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
      <Lists
        lists={[
          ["Not handed in", missing],
          ["Extensions", extended],
        ]}
      />
    </Card>
  );
}

export function ExtensionsCard({ results }: { results: Results }): JSX.Element {
  const settled = useSettled(results);
  return useMemo(() => cardOf(settled), [settled]);
}
