import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member, Slip } from "../../../../core/protocol/shapes.ts";
import { Action, ActionForm } from "../../../ui/Action.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Field } from "../../../ui/Field.tsx";
import { call } from "../../api/call.ts";
import { CopyLink } from "../parts/CopyLink.tsx";
import { type ClassProps, entryLink, NAME_INPUT } from "../parts/classProps.ts";
import { confirmedLoss } from "../parts/losses.ts";
import { closeStudent } from "../parts/route.ts";
import { SlipCard } from "./Slips.tsx";

export function EditStudent({ theClass, refresh, student }: ClassProps & { student: Member }): JSX.Element {
  const [slip, setSlip] = useState<Slip>();
  const params = { class: theClass.id, student: student.id };

  async function save(name: string, lmsId: string): Promise<void> {
    await call("PATCH classes/:class/students/:student", params, { name, lmsId: lmsId.trim() || null });
    await refresh();
  }

  async function reset(): Promise<void> {
    setSlip(await call("POST classes/:class/students/:student/reset", params));
    await refresh();
  }

  async function remove(): Promise<void> {
    const count = () => call("GET classes/:class/students/:student/holdings", params);
    if (!(await confirmedLoss(`Remove ${student.name}?`, "Remove from the class", count))) return;
    await call("DELETE classes/:class/members/:member", { class: theClass.id, member: student.id });
    closeStudent();
    await refresh();
  }

  return (
    <Dialog title={student.name} onClose={closeStudent}>
      <ActionForm label="Save" done="Saved." onSend={(typed) => save(typed("name"), typed("lmsId"))}>
        <Field {...NAME_INPUT} label="Name" name="name" defaultValue={student.name} />
        <Field {...NAME_INPUT} label="LMS id" name="lmsId" defaultValue={student.lmsId} required={false} />
      </ActionForm>
      <p class="lab-small">They sign in with this name. The id finds their row in your gradebook.</p>
      <div class="lab-row">
        <Action
          label="Reset password"
          question={`${student.name} will be signed out, and will need a slip to get back in. Their work is kept. Reset it?`}
          onRun={reset}
        />
        {theClass.role === "instructor" && <Action label="Remove from the class" onRun={remove} />}
      </div>
      <div aria-live="polite">{slip && <SlipCard slip={slip} theClass={theClass} />}</div>
      {slip && <CopyLink label="Or send them this link" link={entryLink(`#pass=${slip.token}`)} />}
    </Dialog>
  );
}
