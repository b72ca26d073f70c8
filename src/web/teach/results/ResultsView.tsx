import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Pack } from "../../../core/exercises/pack.ts";
import { byName } from "../../../core/grading/reports/wording.ts";
import type { Manual, Results, StudentResult } from "../../../core/grading/results.ts";
import { Tabs } from "../../ui/Tabs.tsx";
import { Grid } from "./grid/Grid.tsx";
import { MarkQuestions } from "./MarkQuestions.tsx";
import { Overview } from "./picture/Overview.tsx";
import { hasAnyTimes, rowMaker, type StudentVisit } from "./rows.ts";
import { Similar } from "./similar/Similar.tsx";
import { StudentDialog } from "./student/StudentDialog.tsx";
import "../../ui/forms.css";
import "./results.css";

interface Props {
  results: Results;
  packs: ReadonlyMap<string, Pack>;
  /** Called at every key. Give back new `results` at once, with the other students as they were, and save later. */
  onManual(studentKey: string, manual: Manual): void;
  /** Marks that were in question have been answered for. `label` says how, in a few words. */
  onAnswers(label: string, results: Results): void;
  /** What can be done with a student's attempts. `leave` closes the student's dialog. */
  attempts?(row: StudentResult, leave: () => void): ComponentChildren;
  /** Says whether the marks are saved. It goes beside the boxes, since an open student covers the page. */
  saveState?: ComponentChildren;
}

const PARTS = ["Marks", "How the class did", "Similar work"] as const;
type Part = (typeof PARTS)[number];

function keepFocusIn(view: HTMLElement | null): void {
  if (!view || view.contains(document.activeElement)) return;
  const cell = view.querySelector<HTMLElement>(':not([hidden]) > .graded-grid [tabindex="0"]');
  (cell ?? view.querySelector<HTMLElement>('[aria-selected="true"]'))?.focus();
}

/** A graded lab. It stores nothing. */
export function ResultsView({
  results,
  packs,
  onManual,
  onAnswers,
  attempts,
  saveState,
}: Props): JSX.Element {
  const [part, setPart] = useState<Part>("Marks");
  const [visit, setVisit] = useState<StudentVisit>();
  const hasTimes = hasAnyTimes(results);
  const rowOf = useMemo(() => rowMaker(results.lab, hasTimes), [results.lab, hasTimes]);
  const open = visit && results.students.find(({ student }) => student.key === visit.key);

  // A row that has gone, and is then put back, must not open by itself.
  if (visit && !open) setVisit(undefined);

  // The page behind a student's dialog is not rendered again, so typing costs the same in a class of any size.
  const behind = useRef(results);
  if (!open) behind.current = results;
  const shown = behind.current;
  const rows = useMemo(() => byName(shown.students).map(rowOf), [shown, rowOf]);
  const panel = useMemo(() => {
    const shared = { results: shown, rows, onVisit: setVisit };
    return (
      <>
        <div hidden={part !== "Marks"}>
          <Grid {...shared} />
        </div>
        {part === "How the class did" && <Overview {...shared} />}
        <Similar {...shared} packs={packs} isShown={part === "Similar work"} />
      </>
    );
  }, [shown, rows, packs, part]);

  // A new mark may move the row that was opened, or take it off the list, and the focus would go with it.
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!open) return;
    return () => queueMicrotask(() => keepFocusIn(root.current));
  }, [open !== undefined]);

  return (
    <div class="graded" ref={root}>
      <MarkQuestions results={shown} rows={rows} onVisit={setVisit} onAnswers={onAnswers} />
      <Tabs
        label="Results"
        tabs={PARTS.map((id) => ({ id, label: id }))}
        current={part}
        onChoose={(id: Part) => setPart(id)}
      >
        {panel}
      </Tabs>
      {visit && open && (
        <StudentDialog
          results={results}
          row={rowOf(open)}
          visit={visit}
          onVisit={setVisit}
          saveState={saveState}
          attempts={attempts?.(open, () => setVisit(undefined))}
          onManual={(manual) => onManual(visit.key, manual)}
        />
      )}
    </div>
  );
}
