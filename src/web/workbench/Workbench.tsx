import type { JSX } from "preact";
import type { Replay, Report } from "../../core/checks/report.ts";
import type { Helper } from "../../core/sandbox/types.ts";
import { fetchPack } from "../engine/packs.ts";
import { useWarmUp } from "../engine/useWarmUp.ts";
import { LESSON, passedSource, recordPass } from "../storage/progress.ts";
import { Bench } from "./Bench.tsx";
import { LatestRun } from "./console/Console.tsx";
import { launchOf } from "./console/session.ts";
import { problemLine, useSession } from "./console/useSession.ts";
import type { ExerciseView } from "./exerciseView.ts";
import { Help } from "./hints/Help.tsx";
import { CheckResults, failingLine, useCheck } from "./results/useCheck.ts";
import { Verdict } from "./results/Verdict.tsx";
import { useStepper } from "./stepper/useStepper.tsx";
import { useEditing } from "./useEditing.ts";

export interface WorkbenchProps {
  exercise: ExerciseView;
  /** Where the work is done. Each place has its own draft of an exercise. */
  place?: string;
  /** Whether to offer the hints, the solution and the reference after a pass. A lab may not. */
  hints?: boolean;
  /** Hears of each check that ends in a pass or a fail. */
  onVerdict?(source: string, report: Report): void;
}

/** An exercise to write, run and check. */
export function Workbench({
  exercise,
  place = LESSON,
  hints = true,
  onVerdict,
}: WorkbenchProps): JSX.Element {
  const { id, starter, helpers } = exercise;
  const editing = useEditing(starter, place, id);
  const { draft, source, goToLine } = editing;
  const session = useSession();
  const checking = useCheck(exercise, (checked, report) => {
    const passed = report.verdict === "pass";
    draft.addVersion(checked, passed ? "passed" : "checked");
    if (passed) recordPass(place, id, checked);
    onVerdict?.(checked, report);
  });
  const stepper = useStepper(editing, session, loadHelpers, exercise.usage?.line);
  useWarmUp("checker", id);

  async function loadHelpers(): Promise<Helper[]> {
    return helpers.length > 0 ? (await fetchPack(id)).helpers : [];
  }
  function run(replay?: Replay): void {
    stepper.close();
    checking.stop();
    session.start(launchOf(draft.source(), loadHelpers, replay));
  }
  function step(replay?: Replay): void {
    checking.stop();
    stepper.open(replay);
  }
  function check(): void {
    stepper.close();
    session.close();
    checking.start(draft.source());
  }
  function stop(): void {
    session.stop();
    checking.stop();
  }
  function reset(): void {
    stepper.close();
    session.close();
    checking.clear();
    editing.reset();
  }

  const { state } = checking;
  const isBusy = session.isRunning() || state.phase === "checking";
  const passed = editing.isReady ? passedSource(id, place) : undefined;
  const hasJustPassed = state.phase === "done" && state.report.verdict === "pass";
  return (
    <Bench
      label={`Workbench: ${exercise.title}`}
      editing={editing}
      helpers={helpers}
      offersFullWindow={!exercise.usage}
      actions={{ run: () => run(), check, step: () => step(), stop: isBusy ? stop : undefined, reset }}
      markedLine={problemLine(session, source) ?? failingLine(state, source)}
    >
      <LatestRun session={session} usage={exercise.usage} onLine={goToLine} />
      {stepper.panel}
      <Verdict state={state} source={source} hasPassed={passed !== undefined} onRetry={check} />
      {state.phase === "done" && (
        <CheckResults
          isPractice={place === LESSON}
          result={state}
          source={source}
          onLine={goToLine}
          onReplay={run}
          onStep={step}
        />
      )}
      {hints && (
        <Help
          offers={exercise.offers}
          exercise={id}
          place={place}
          isReady={editing.isReady}
          passed={passed}
          hasJustPassed={hasJustPassed}
        />
      )}
    </Bench>
  );
}
