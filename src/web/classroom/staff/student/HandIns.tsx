import type { JSX } from "preact";
import { laterDeadline } from "../../../../core/grading/extensionList.ts";
import type { Marking, StudentWork } from "../../../../core/protocol/shapes.ts";
import { Action, ActionForm } from "../../../ui/Action.tsx";
import { Field } from "../../../ui/Field.tsx";
import { timeText } from "../../../ui/timeText.ts";
import { HandInList, type HandInListProps } from "./HandInList.tsx";

interface Props extends Omit<HandInListProps, "handIns" | "onCount"> {
  work: StudentWork;
  onMark(marking: Marking): Promise<void>;
}

function Extension({ assignment, work: { extendedTo }, onMark }: Props): JSX.Element {
  const { due } = assignment.lab;
  if (!due) return <p>This lab has no deadline, so nobody is late.</p>;

  return (
    <>
      <p role="status">
        {extendedTo ? `Extended to ${timeText(`${extendedTo}Z`, "UTC")}.` : "They have no extension."}
        {extendedTo &&
          !laterDeadline({ due }, extendedTo) &&
          " That is not after the lab's deadline, so it changes nothing."}
      </p>
      <ActionForm label="Give the extension" onSend={(typed) => onMark({ extendedTo: typed("to") })}>
        <Field
          required
          autocomplete="off"
          label={`Their deadline, in ${due.zone}`}
          name="to"
          type="datetime-local"
          defaultValue={extendedTo ?? due.at}
        />
      </ActionForm>
      <div class="lab-row">
        {extendedTo && <Action label="Take it away" onRun={() => onMark({ extendedTo: null })} />}
      </div>
    </>
  );
}

export function HandIns(props: Props): JSX.Element {
  const { work, onMark } = props;
  return (
    <div class="graded-columns">
      <div>
        <h3>Hand-ins</h3>
        <HandInList {...props} handIns={work.handIns} onCount={(handIn) => onMark({ handIn })} />
      </div>
      <div>
        <h3>Extension</h3>
        <Extension {...props} />
      </div>
    </div>
  );
}
