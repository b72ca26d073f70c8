import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lab } from "../../../../core/labs/lab.ts";
import { writeTeacherLab } from "../../../../core/labs/writeLab.ts";
import { LabBuilder } from "../../../teach/assign/Builder.tsx";
import type { Choices } from "../../../teach/assign/choices.ts";
import { LabSummary } from "../../../teach/assign/LabSummary.tsx";
import { StillToDo } from "../../../teach/assign/ShareLab.tsx";
import { buildIn, teachPageLabs } from "../../../teach/labForm/currentLab.ts";
import { blankForm, checkForm, formOf, ownExercises } from "../../../teach/labForm/form.ts";
import { checkListed } from "../../../teach/labForm/identity.ts";
import { nameOf } from "../../../teach/labForm/inlineForm.ts";
import { Action } from "../../../ui/Action.tsx";
import { labDraftsOf } from "./labDrafts.ts";

export type LabFile = { fileName: string; text: string };

interface Props {
  /** The key of the drafts: the class's id for a new lab, or else the assignment's. */
  id: string;
  choices: Choices;
  /** The lab as it is assigned now, if it is. */
  assigned?: Lab;
  onSend(file: LabFile): Promise<void>;
  children: ComponentChildren;
}

/** The teacher's own exercises that are in one lab and not in the other. */
function ownOnlyIn(lab: Lab, other: Lab): string | undefined {
  const gone = lab.own?.filter(({ id }) => !other.own?.some((kept) => kept.id === id));
  return ownExercises(gone?.map(({ title }) => title) ?? []);
}

/** What to ask before an assigned lab is changed in a way that suggests another lab was meant. */
function questionBefore(assigned: Lab, lab: Lab): string | undefined {
  const lost = ownOnlyIn(assigned, lab);
  const points = [
    lab.title !== assigned.title &&
      `“${lab.title}” will be the same lab as “${assigned.title}”, with its students' work and hand-ins. For a new lab, go to Labs and assign another.`,
    lost && `Saving takes ${lost} out of the lab on the server, with any solutions and private cases.`,
  ].filter(Boolean);
  return points.length > 0 ? `${points.join(" ")} Save it?` : undefined;
}

/** The lab builder of `/teach/`, sending its lab to the server instead of making a link. */
export function LabEditor({ id, choices, assigned, onSend, children }: Props): JSX.Element | null {
  const drafts = useMemo(() => labDraftsOf(id, assigned ? formOf(assigned) : blankForm()), [id, assigned]);
  const [isReady, setReady] = useState(false);
  useLayoutEffect(() => {
    buildIn(drafts);
    setReady(true);
  }, [drafts]);
  const built = useMemo(() => teachPageLabs.all().filter((lab) => !lab.isRemoved && !lab.isUntouched), []);
  if (!isReady) return null;

  const form = drafts.get();
  const draft = drafts.opened();
  const key = drafts.openKey();
  // Students' drafts are stored under the lab's id, so an assigned lab keeps it even if another file is opened.
  const { lab, problems } = assigned
    ? checkForm({ ...form, id: assigned.id })
    : checkListed({ form, given: draft?.given });
  const unsent = ownExercises(
    form.own?.filter(({ id }) => !assigned?.own?.some((sent) => sent.id === id)).map(nameOf) ?? [],
  );

  async function send(ready: Lab): Promise<void> {
    await onSend({ fileName: `${ready.id}.yaml`, text: writeTeacherLab(ready) });
    drafts.erase(key);
  }

  return (
    <LabBuilder list={drafts} choices={choices} classroom={{ fixedId: assigned?.id, built }}>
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
        {assigned && draft && <p class="lab-notice">Your changes are not saved yet.</p>}
        <div class="lab-row">
          {lab && (
            <Action
              label={assigned ? "Save and regrade" : "Assign to the class"}
              isPrimary
              question={assigned && questionBefore(assigned, lab)}
              onRun={() => send(lab)}
            />
          )}
          {assigned && draft && (
            <Action
              label="Discard changes"
              question={`Go back to the lab as it is assigned? This deletes your changes${unsent ? `, and ${unsent}` : ""}.`}
              onRun={() => drafts.erase(key)}
            />
          )}
        </div>
        {children}
      </section>
    </LabBuilder>
  );
}
