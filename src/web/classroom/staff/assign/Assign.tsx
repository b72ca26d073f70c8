import type { JSX } from "preact";
import { writeTeacherLab } from "../../../../core/labs/writeLab.ts";
import type { Choices } from "../../../teach/assign/choices.ts";
import { Action } from "../../../ui/Action.tsx";
import { download } from "../../../ui/download.ts";
import { call } from "../../api/call.ts";
import type { ClassProps, LabProps } from "../parts/classProps.ts";
import { confirmedLoss } from "../parts/losses.ts";
import { go } from "../parts/route.ts";
import { LabEditor, type LabFile } from "./LabEditor.tsx";

export function Assign({ theClass, refresh, choices }: ClassProps & { choices: Choices }): JSX.Element {
  async function assign(file: LabFile): Promise<void> {
    const { id } = await call("POST classes/:class/assignments", { class: theClass.id }, file);
    await refresh();
    go({ class: theClass.id, lab: id }, "replaceState");
  }

  return (
    <>
      <h2>Assign a lab</h2>
      <LabEditor id={theClass.id} choices={choices} onSend={assign}>
        <p class="lab-small">
          Students see it at once, and you can change it later. Private cases stay on the server.
        </p>
      </LabEditor>
    </>
  );
}

export function EditLab({
  theClass,
  refresh,
  assignment,
  choices,
}: LabProps & { choices: Choices }): JSX.Element {
  const { id, lab } = assignment;

  async function save(file: LabFile): Promise<void> {
    await call("PATCH assignments/:assignment", { assignment: id }, { file });
    await refresh();
    go({ class: theClass.id, lab: id, view: "marks" });
  }

  async function unassign(): Promise<void> {
    const count = () => call("GET assignments/:assignment/holdings", { assignment: id });
    if (!(await confirmedLoss(`Take “${lab.title}” away from the class?`, "Unassign", count))) return;
    await call("DELETE assignments/:assignment", { assignment: id });
    go({ class: theClass.id }, "replaceState");
  }

  return (
    <>
      <h2 class="visually-hidden">Edit the lab</h2>
      <LabEditor id={id} choices={choices} assigned={lab} onSend={save}>
        <p class="lab-small">
          Students keep their work. Your manual marks and the times of hand-ins are kept too.
        </p>
        <div class="lab-row">
          <Action
            label="Download teacher's file"
            onRun={() => download(`TEACHER-ONLY-${lab.id}.yaml`, writeTeacherLab(lab))}
          />
          <Action label="Unassign" onRun={unassign} />
        </div>
      </LabEditor>
    </>
  );
}
