import type { JSX } from "preact";
import { counted, listed } from "../../../../core/base/words.ts";
import { markText } from "../../../../core/grading/reports/feedback.ts";
import { isStanding } from "../../../../core/protocol/receipts.ts";
import type { HandInChange, ReviewedHandIn } from "../../../../core/protocol/shapes.ts";
import { HandedInCode } from "../../../teach/results/HandedInCode.tsx";
import { Action, ActionForm } from "../../../ui/Action.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { timeText } from "../../../ui/timeText.ts";
import { type LabProps, studentsIn } from "../parts/classProps.ts";

export interface HandInListProps extends LabProps {
  student: string;
  handIns: ReviewedHandIn[];
  onCount(handIn: string | null): Promise<void>;
  /** `holder` is the student whose hand-ins they are at present. */
  onHandIns(holder: string, change: HandInChange): Promise<void>;
}

type ItemProps = HandInListProps & { handIn: ReviewedHandIn };

function factsOf({ handIn, titles, assignment }: ItemProps): string {
  const { automatic, moved, other, isSetAside, firstReceivedAt, countsFor } = handIn;
  const name = other?.name ?? "an account that has been removed";
  if (moved === "away") return `Moved to ${name}.`;
  const facts = [
    `Automatic total: ${markText(automatic.total, automatic.outOf)}.`,
    handIn.lateness && `${handIn.lateness}.`,
    firstReceivedAt && `The same work first came on ${timeText(firstReceivedAt, assignment.lab.due?.zone)}.`,
    countsFor &&
      `It counts for ${listed(countsFor.map((id) => titles.get(id) ?? id))}, which the later one lacks.`,
    moved && `Moved here from ${name}.`,
    isSetAside && "Set aside, so it does not count.",
  ];
  return facts.filter(Boolean).join(" ");
}

function Item(props: ItemProps): JSX.Element {
  const { handIn, handIns, student, assignment, onCount, onHandIns } = props;
  const { id, moved, other, isSetAside } = handIn;
  const when = timeText(handIn.receivedAt, assignment.lab.due?.zone);
  const action = (label: string, onRun: () => Promise<void>): JSX.Element => (
    <Action label={label} about={`the hand-in of ${when}`} onRun={onRun} />
  );
  return (
    <li>
      <div class="lab-row">
        <span>
          <strong>{when}</strong> <span class="lab-small">receipt {id.slice(0, 8)}</span>
        </span>
        {handIn.counts && <mark class="graded-counts">This one counts</mark>}
      </div>
      <p>{factsOf(props)}</p>
      <div class="cluster">
        {isStanding(handIn) &&
          !handIn.counts &&
          action("Count this one", () => onCount(handIn === handIns.find(isStanding) ? null : id))}
        {moved !== "away" &&
          action(isSetAside ? "Put back" : "Set aside", () =>
            onHandIns(student, { handIns: [id], isSetAside: !isSetAside }),
          )}
        {other &&
          action("Move back", () =>
            moved === "here"
              ? onHandIns(student, { handIns: [id], to: other.id })
              : onHandIns(other.id, { handIns: [id], to: student }),
          )}
      </div>
      <Fold
        summary={`The work for ${counted(Object.keys(handIn.work).length, "exercise")}`}
        contents={() => (
          <HandedInCode
            files={handIn.work}
            formOf={props.formOf}
            titleOf={(exercise) => props.titles.get(exercise) ?? exercise}
          />
        )}
      />
    </li>
  );
}

function MoveForm({ handIns, student, theClass, assignment, onHandIns }: HandInListProps): JSX.Element {
  const ids = handIns.map(({ id }) => id);
  const move = (typed: (name: string) => string): Promise<void> =>
    onHandIns(student, { handIns: typed("which") ? [typed("which")] : ids, to: typed("to") });
  return (
    <>
      <p class="lab-small">
        For someone who joined twice, or used a friend's sign-in. Work keeps its time, and can be moved back.
        Manual marks, comments and extensions stay where they are.
      </p>
      {/* It starts afresh after a move, so that a second press cannot move the rest. */}
      <ActionForm key={ids.join()} label="Move" onSend={move}>
        <label class="lab-field">
          Hand-in
          <select name="which">
            {ids.length > 1 && <option value="">All {ids.length}</option>}
            {handIns.map(({ id, receivedAt }) => (
              <option key={id} value={id}>
                {timeText(receivedAt, assignment.lab.due?.zone)}, receipt {id.slice(0, 8)}
              </option>
            ))}
          </select>
        </label>
        <label class="lab-field">
          Whose it is
          <select name="to" required>
            <option value="">Choose a student</option>
            {studentsIn(theClass)
              .filter(({ id }) => id !== student)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        </label>
      </ActionForm>
    </>
  );
}

/** A student's hand-ins, and the ways to say which count and whose they are. */
export function HandInList(props: HandInListProps): JSX.Element {
  const { handIns } = props;
  if (handIns.length === 0) return <p>They have handed nothing in.</p>;
  const held = handIns.filter(({ moved }) => moved !== "away");
  return (
    <>
      <p class="lab-small">
        {handIns.some(isStanding) ? "The latest counts, unless you choose another." : "None of these counts."}
      </p>
      <ul class="staff-hand-ins bare-list">
        {handIns.map((handIn) => (
          <Item key={handIn.id} {...props} handIn={handIn} />
        ))}
      </ul>
      {held.length > 0 && (
        <Fold
          summary="Move work to another student"
          contents={() => <MoveForm {...props} handIns={held} />}
        />
      )}
    </>
  );
}
