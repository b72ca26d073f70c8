import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import type { Pack } from "../../../../core/exercises/pack.ts";
import { editBetween } from "../../../../core/grading/manualEdit.ts";
import { isMissing } from "../../../../core/grading/marks.ts";
import { faultReasons } from "../../../../core/grading/reports/lists.ts";
import type { HandMatches, Manual } from "../../../../core/grading/results.ts";
import type { ExtensionChanges, UnplacedExtension } from "../../../../core/protocol/shapes.ts";
import { Retry } from "../../../engine/Waiting.tsx";
import { fetchLabPacks } from "../../../lab/fetchLabPacks.ts";
import { Downloads } from "../../../teach/grade/Downloads.tsx";
import { Lists } from "../../../teach/grade/Lists.tsx";
import { ResultsView } from "../../../teach/results/ResultsView.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useLoaded } from "../../../ui/useLoaded.ts";
import { call } from "../../api/call.ts";
import type { LabProps } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { Loading, StaleNotice } from "../parts/Loading.tsx";
import { openStudent, route } from "../parts/route.ts";
import { WorkDialog } from "../student/WorkDialog.tsx";
import { ExtensionsCard } from "./ExtensionsCard.tsx";
import { editMarks } from "./edits.ts";
import { ReleaseActions } from "./ReleaseActions.tsx";
import { SaveState } from "./SaveState.tsx";
import { useLmsExtensions } from "./useLmsExtensions.tsx";
import { type ResultsReply, useResults } from "./useResults.ts";

const NO_PACKS: ReadonlyMap<string, Pack> = new Map();

function Standing({ waiting, changes, isReleased }: ResultsReply & { isReleased: boolean }): JSX.Element {
  return (
    <p role="status">
      {waiting > 0 && <strong>{counted(waiting, "hand-in")} still to be graded. </strong>}
      {waiting === 0 &&
        changes &&
        `The last regrade changed ${changes.length > 0 ? "the marks below" : "no mark"}. `}
      {isReleased ? "Students can see their marks and feedback." : "Students cannot see their marks yet."}
    </p>
  );
}

export function MarksView(props: LabProps): JSX.Element {
  const { assignment, theClass } = props;
  const { value: graded, error, refresh } = useResults(assignment.id);

  const packs = useLoaded(() => fetchLabPacks(assignment.lab), JSON.stringify(assignment.lab));
  const downloads = useRef<HTMLDivElement>(null);
  const [matches, setMatches] = useState<HandMatches>();
  const fromLms = useLmsExtensions(graded?.results, changeExtensions);

  if (!graded) return <Loading error={error} />;

  const { results, waiting, changes = [] } = graded;
  const open = results.students.find(({ student }) => student.key === route.value.student)?.student;
  const handedIn = results.students.filter(({ arrival }) => arrival.kind !== "none").length;
  const missing = results.students.filter(isMissing).length;

  function mark(key: string, manual: Manual): void {
    const before = results.students.find(({ student }) => student.key === key)?.manual;
    if (before) editMarks(assignment.id, key, editBetween(before, manual));
  }

  async function changeExtensions(changes: ExtensionChanges): Promise<UnplacedExtension[]> {
    const params = { assignment: assignment.id };
    const { unplaced } = await call("PATCH assignments/:assignment/extensions", params, changes);
    // If nothing was stored, new results would only make the gradebook offer the same again.
    if (changes.remove || unplaced.length !== changes.add?.length) await refresh();
    return unplaced;
  }

  return (
    <>
      <div class="staff-pair">
        <Card title={`${handedIn} of ${results.students.length} handed in`}>
          <Standing {...graded} isReleased={assignment.released} />
          <div class="lab-row">
            {theClass.role === "instructor" && (
              <ReleaseActions {...props} graded={graded} onRegrade={refresh} />
            )}
            <Button onClick={() => downloads.current?.querySelector("button")?.focus()}>Get the marks</Button>
          </div>
          <Lists
            lists={[
              ["What changed", waiting > 0 ? [] : changes.map(({ text }) => text)],
              [
                "Faults: Stepwise itself failed, so regrade or enter a mark",
                waiting > 0 ? [] : faultReasons(results),
              ],
            ]}
          />
        </Card>
        <ExtensionsCard results={results} onChange={changeExtensions} />
      </div>
      {packs.failure && (
        <Retry
          message="The exercises could not be loaded, so similar work is not looked for."
          onRetry={packs.retry}
        />
      )}
      <ResultsView
        results={results}
        packs={packs.value ?? NO_PACKS}
        onManual={mark}
        onAnswers={(_, answered) => {
          for (const row of answered.students)
            if (!results.students.includes(row)) mark(row.student.key, row.manual);
        }}
        attempts={({ student }, leave) => (
          <p>
            <button
              type="button"
              class="graded-link"
              onClick={() => {
                leave();
                openStudent(student.key);
              }}
            >
              Their hand-ins and extension
            </button>
          </p>
        )}
        saveState={<SaveState />}
      />
      <div class="staff-downloads" ref={downloads}>
        {waiting > 0 && <p class="lab-notice">Work that is still to be graded has no mark in these files.</p>}
        {missing > 0 && (
          <p class="lab-notice">
            In these files, the {counted(missing, "student")} with no hand-in will have no mark, unless you
            enter one.
          </p>
        )}
        <Downloads
          results={results}
          packs={packs.value ?? NO_PACKS}
          onChange={fromLms.take}
          matches={matches}
          onMatches={setMatches}
        />
        {fromLms.notices}
      </div>
      <StaleNotice error={error} />
      {open && (
        <WorkDialog
          key={open.key}
          {...props}
          student={{ id: open.key, name: open.name }}
          onChange={refresh}
        />
      )}
    </>
  );
}
