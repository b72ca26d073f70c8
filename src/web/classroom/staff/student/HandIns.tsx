import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import type { HandedIn, Marking, StudentWork } from "../../../../core/protocol/shapes.ts";
import { NumberedCode } from "../../../teach/results/NumberedCode.tsx";
import { Action, ActionForm } from "../../../ui/Action.tsx";
import { Field } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { timeText } from "../../../ui/timeText.ts";
import type { LabProps } from "../parts/classProps.ts";

interface Props extends LabProps {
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

function Files({ handIn, titles }: { handIn: HandedIn; titles: Props["titles"] }): JSX.Element {
  return (
    <>
      {Object.entries(handIn.work).map(([id, { source }]) => (
        <div key={id}>
          <h4>{titles.get(id) ?? id}</h4>
          <NumberedCode label={titles.get(id) ?? id} source={source} marked={[]} meaning="" />
        </div>
      ))}
    </>
  );
}

export function HandIns(props: Props): JSX.Element {
  const { work, assignment, titles, onMark } = props;
  return (
    <div class="graded-columns">
      <div>
        <h3>Hand-ins</h3>
        <p class={work.handIns.length > 0 ? "lab-small" : undefined}>
          {work.handIns.length > 0
            ? "The latest counts, unless you choose another."
            : "They have handed nothing in."}
        </p>
        <ul class="staff-hand-ins bare-list">
          {work.handIns.map((handIn, index) => (
            <li key={handIn.id}>
              <div class="lab-row">
                <span>
                  <strong>{timeText(handIn.receivedAt, assignment.lab.due?.zone)}</strong> {handIn.lateness}
                </span>
                {handIn.counts ? (
                  <mark>This one counts</mark>
                ) : (
                  <Action
                    label="Count this one"
                    onRun={() => onMark({ handIn: index === 0 ? null : handIn.id })}
                  />
                )}
              </div>
              <Fold
                summary={`The code for ${counted(handIn.exercises.length, "exercise")}`}
                contents={() => <Files handIn={handIn} titles={titles} />}
              />
            </li>
          ))}
        </ul>
      </div>
      <div>
        <h3>Extension</h3>
        <Extension {...props} />
      </div>
    </div>
  );
}
