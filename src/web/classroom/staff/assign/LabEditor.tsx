import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lab } from "../../../../core/labs/lab.ts";
import { writeTeacherLab } from "../../../../core/labs/writeLab.ts";
import { LabBuilder } from "../../../teach/assign/Builder.tsx";
import type { Choices } from "../../../teach/assign/choices.ts";
import { LabSummary } from "../../../teach/assign/LabSummary.tsx";
import { StillToDo } from "../../../teach/assign/ShareLab.tsx";
import { buildIn, teachPageForm } from "../../../teach/labForm/currentLab.ts";
import { blankForm, checkForm, formOf } from "../../../teach/labForm/form.ts";
import { Action } from "../../../ui/Action.tsx";
import { labDraftOf } from "./labDrafts.ts";

export type LabFile = { fileName: string; text: string };

interface Props {
  /** The key of the draft: the class's id for a new lab, or else the assignment's. */
  id: string;
  choices: Choices;
  /** The lab as it is assigned now, if it is. */
  assigned?: Lab;
  onSend(file: LabFile): Promise<void>;
  children: ComponentChildren;
}

/** The lab builder of `/teach/`, sending its lab to the server instead of making a link. */
export function LabEditor({ id, choices, assigned, onSend, children }: Props): JSX.Element | null {
  const draft = useMemo(() => labDraftOf(id, assigned ? formOf(assigned) : blankForm()), [id, assigned]);
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    buildIn(draft);
    setReady(true);
  }, [draft]);
  const built = useMemo(() => teachPageForm.get(), []);
  if (!isReady) return null;

  const form = draft.get() ?? blankForm();
  // Students' drafts are stored under the lab's id, so an assigned lab keeps it even if another file is opened.
  const { lab, problems } = checkForm({ ...form, id: assigned?.id ?? form.id });

  async function send(ready: Lab): Promise<void> {
    await onSend({ fileName: `${ready.id}.yaml`, text: writeTeacherLab(ready) });
    draft.drop();
  }

  return (
    <LabBuilder choices={choices} classroom={{ fixedId: assigned?.id, built }}>
      <section class="assign-share lab-card" aria-labelledby="staff-send">
        <h3 id="staff-send">{assigned ? "Change the lab" : "Give it to your class"}</h3>
        {lab ? (
          <LabSummary lab={lab} />
        ) : (
          <StillToDo lead="Start from a ready-made lab, or put these right:" problems={problems} />
        )}
        {lab?.own?.some(({ solution }) => solution === undefined) && (
          <p class="lab-notice">
            This is the students' copy, with no private cases. If you wrote some, open the teacher's file.
          </p>
        )}
        {assigned && draft.isSaved() && <p class="lab-notice">Your changes are not saved yet.</p>}
        <div class="lab-row">
          {lab && (
            <Action
              label={assigned ? "Save and regrade" : "Assign to the class"}
              isPrimary
              onRun={() => send(lab)}
            />
          )}
          {assigned && draft.isSaved() && (
            <Action
              label="Discard changes"
              question="Go back to the lab as it is assigned?"
              onRun={draft.drop}
            />
          )}
        </div>
        {children}
      </section>
    </LabBuilder>
  );
}
