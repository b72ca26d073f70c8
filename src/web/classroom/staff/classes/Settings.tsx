import type { JSX } from "preact";
import { counted, oneLine, slugOf } from "../../../../core/base/words.ts";
import { Action, ActionForm } from "../../../ui/Action.tsx";
import { download } from "../../../ui/download.ts";
import { Field } from "../../../ui/Field.tsx";
import { call } from "../../api/call.ts";
import { type ClassProps, NAME_INPUT } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { confirmedLoss } from "../parts/losses.ts";
import { go } from "../parts/route.ts";
import { dropSlips } from "../people/heldSlips.ts";

export function Settings({
  theClass,
  refresh,
  onRenamed,
}: ClassProps & { onRenamed(): Promise<void> }): JSX.Element {
  const params = { class: theClass.id };

  async function rename(name: string): Promise<void> {
    await call("PATCH classes/:class", params, { name });
    await Promise.all([refresh(), onRenamed()]);
  }

  async function saveExport(): Promise<void> {
    download(`${slugOf(theClass.name) || "class"}.zip`, await call("GET classes/:class/export", params));
  }

  async function remove(name: string): Promise<void> {
    if (oneLine(name) !== theClass.name)
      throw new Error(`Nothing was deleted. To delete this class, type its name: ${theClass.name}`);
    const labs = theClass.assignments.length;
    const question = `Delete ${theClass.name}${labs > 0 ? ` and its ${counted(labs, "lab")}` : ""}?`;
    const count = () => call("GET classes/:class/holdings", params);
    if (!(await confirmedLoss(question, "Delete the class", count))) return;
    await call("DELETE classes/:class", params, { name });
    dropSlips(theClass.id);
    await onRenamed();
    go({}, "replaceState");
  }

  return (
    <>
      <Card title="Name">
        <ActionForm label="Rename" done="Renamed." onSend={(typed) => rename(typed("name"))}>
          <Field {...NAME_INPUT} label="Class name" name="name" defaultValue={theClass.name} />
        </ActionForm>
      </Card>
      <Card title="Export">
        <p>
          A zip of the class's people, labs, hand-ins and marks. It has your private cases, so keep it to
          yourself.
        </p>
        <div class="lab-row">
          <Action label="Export the class" onRun={saveExport} />
        </div>
      </Card>
      <Card title="Delete">
        <p>
          This deletes every student's account, work and marks, and <strong>cannot be undone</strong>. Export
          the class first.
        </p>
        <ActionForm label="Delete the class" onSend={(typed) => remove(typed("name"))}>
          <Field {...NAME_INPUT} label={`Type “${theClass.name}” to delete it`} name="name" />
        </ActionForm>
      </Card>
    </>
  );
}
