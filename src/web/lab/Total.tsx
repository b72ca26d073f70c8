import type { JSX } from "preact";
import { counted } from "../../core/base/words.ts";
import { outOf, sumOfPoints } from "../../core/labs/points.ts";
import { Waiting } from "../engine/Waiting.tsx";
import { Button } from "../ui/Button.tsx";
import { useJob } from "../ui/useJob.ts";
import { checkTask } from "./checkTask.ts";
import type { LabTask, LabView } from "./labView.ts";
import { awaitsCheck, STATES } from "./standing.ts";
import { taskAnchor } from "./TaskCard.tsx";
import { useStandings } from "./useStandings.ts";

interface Props {
  view: LabView;
  onCheck?(task: LabTask, source: string): void;
}

/** The provisional total, with a line and a link for each task. */
export function Total({ view, onCheck }: Props): JSX.Element {
  const standings = useStandings(view);
  const waiting = standings.filter(awaitsCheck);
  const { isBusy: isChecking, problem, start } = useJob();

  function checkWaiting(): void {
    if (isChecking) return;
    // Each task is a job of its own, so one that fails does not hold back the rest.
    for (const { task } of waiting)
      start(() => checkTask(view.lab, task).then((source) => onCheck?.(task, source)));
  }

  return (
    <aside class="lab-total lab-card" aria-label="Provisional total">
      <p class="eyebrow">Provisional total</p>
      <p class="lab-score" aria-live="polite" aria-atomic="true">
        <strong>{sumOfPoints(standings.map(({ earned }) => earned))}</strong> of{" "}
        {counted(outOf(view.lab), "point")}
      </p>
      <ol class="bare-list">
        {standings.map(({ task, state, earned, skipped }) => (
          <li key={task.id} data-state={state}>
            <a href={`#${taskAnchor(task)}`}>{task.title}</a>
            <span class="lab-points">
              {earned ?? "–"} / {task.points}
            </span>
            <span class="lab-state">{STATES[state]}</span>
            {skipped && (
              <span class="lab-skipped">
                Checking its {skipped} took too much work, so those marks are not earned.
              </span>
            )}
          </li>
        ))}
      </ol>
      <p class="lab-small">Only checked work counts here. Your teacher checks it again for your real mark.</p>
      <div class="lab-row">
        <a class="button primary" href="#hand-in">
          Go to hand-in
        </a>
        <Button aria-disabled={isChecking || waiting.length === 0} onClick={checkWaiting}>
          {isChecking ? "Checking…" : "Update total"}
        </Button>
      </div>
      {isChecking && <Waiting />}
      {problem && <p role="alert">{problem}</p>}
    </aside>
  );
}
