import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import { type AnswerForm, nounOf } from "../../../../core/exercises/answer.ts";
import type { LiveCell, StudentWork as Work } from "../../../../core/protocol/shapes.ts";
import { NumberedCode } from "../../../teach/results/NumberedCode.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { timeText } from "../../../ui/timeText.ts";
import { call } from "../../api/call.ts";
import type { LabProps } from "../parts/classProps.ts";
import { Loading, StaleNotice } from "../parts/Loading.tsx";
import { closeStudent, go, route } from "../parts/route.ts";
import { State } from "../parts/State.tsx";
import { useFetched } from "../parts/useFetched.ts";
import { HandIns } from "./HandIns.tsx";
import "../../../teach/results/results.css";

const EVERY_MS = 3000;

interface Props extends LabProps {
  student: { id: string; name: string };
  cells?: Record<string, LiveCell>;
  /** Their extension or their hand-ins have changed. */
  onChange(): Promise<unknown>;
}

function Draft({
  draft,
  form,
  cell,
  zone,
}: {
  draft?: Work["drafts"][string];
  form?: AnswerForm;
  cell?: LiveCell;
  zone?: string;
}): JSX.Element {
  if (!draft) return <p>They have not started this exercise.</p>;
  const tries =
    cell && cell.state !== "passed" && cell.tries > 1 && `${counted(cell.tries, "Check")} with no progress.`;
  return (
    <div class="graded-columns">
      <div>
        <h3>At their latest Check or hand-in</h3>
        <p class={draft.mistake && "lab-notice"}>
          {draft.mistake ?? (cell?.state === "passed" ? "It passed." : "No mistake so far.")}
        </p>
        {tries && <p>{tries}</p>}
      </div>
      <div>
        <h3>
          Their {nounOf(form)} <span class="lab-small">at {timeText(draft.at, zone)}</span>
        </h3>
        <NumberedCode
          label={`The student's ${nounOf(form)}`}
          form={form}
          source={draft.source}
          marked={[]}
          meaning=""
        />
      </div>
    </div>
  );
}

/** One student's work as it is now, and what they have handed in. */
export function WorkDialog({ student, cells, onChange, ...props }: Props): JSX.Element {
  const { assignment, titles } = props;
  const params = { assignment: assignment.id, student: student.id };
  const {
    value: work,
    error,
    refresh,
  } = useFetched(() => call("GET assignments/:assignment/students/:student", params), EVERY_MS);
  const exercises = assignment.lab.exercises.map(({ id }) => id);
  const current = exercises.find((id) => id === route.value.exercise) ?? "";
  const tabs = exercises.map((id) => ({
    id,
    label: (
      <>
        {titles.get(id) ?? id} {cells && <State cell={cells[id]} />}
      </>
    ),
  }));

  return (
    <Dialog title={student.name} class="staff-work" onClose={closeStudent}>
      <Tabs
        label="Their work"
        tabs={[...tabs, { id: "", label: <>Hand-ins and extension</> }]}
        current={current}
        onChoose={(exercise) => go({ ...route.peek(), exercise }, "replaceState")}
      >
        {!work && <Loading error={error} />}
        {work && current && (
          <Draft
            draft={work.drafts[current]}
            form={props.formOf(current)}
            cell={cells?.[current]}
            zone={assignment.lab.due?.zone}
          />
        )}
        {work && !current && (
          <HandIns
            {...props}
            work={work}
            student={student.id}
            onHandIns={async (holder, change) => {
              const whose = { ...params, student: holder };
              await call("PATCH assignments/:assignment/students/:student/hand-ins", whose, change);
              await Promise.all([refresh(), onChange()]);
            }}
            onMark={async (marking) => {
              await call("PATCH assignments/:assignment/students/:student", params, marking);
              await Promise.all([refresh(), onChange()]);
            }}
          />
        )}
      </Tabs>
      {work && <StaleNotice error={error} />}
    </Dialog>
  );
}
