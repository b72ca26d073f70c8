import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { anchorOf } from "../../../core/lessons/lessonLink.ts";
import { isPassed, LESSON } from "../../storage/progress.ts";
import type { ExerciseView } from "../../workbench/exerciseView.ts";
import { ExerciseBench } from "../../workbench/Workbench.tsx";
import { EarlierPlans } from "./EarlierPlans.tsx";
import { NextStep, type Stage, Stages } from "./Stages.tsx";
import { useKeptPlanner } from "./useKeptPlanner.ts";

interface Props {
  exercise: ExerciseView;
  /** The exercise's design, which is checked first, in the same draft. */
  design?: ExerciseView;
  /** The name under which earlier plans are kept. */
  planId: string;
  extraHelpers?: readonly PackHelper[];
}

/** An exercise in a lesson that starts from its plan. */
export function ExerciseWorkspace({ exercise, design, planId, extraHelpers }: Props): JSX.Element {
  const { id, draftId = id, starter, helpers } = exercise;
  const kept = useKeptPlanner({ planId, place: LESSON, draftId, starter, helpers });
  const { editing, planner } = kept;
  const bar = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<Stage>();
  const passed = {
    design: editing.isReady && design !== undefined && isPassed(design.id),
    game: editing.isReady && isPassed(id),
  };
  const stage = chosen ?? (passed.design || passed.game ? "game" : "design");

  useLayoutEffect(() => {
    function follow(): void {
      if (design && location.hash === `#${anchorOf(design.id)}`) choose("design");
      if (location.hash === `#${anchorOf(id)}`) choose("game");
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  /** The new stage has a new task to read. */
  function goTo(next: Stage): void {
    choose(next);
    if (!bar.current?.closest("[inert]")) bar.current?.querySelector<HTMLElement>(`[value=${next}]`)?.focus();
  }

  return (
    <>
      {design && (
        <Stages root={bar} id={anchorOf(design.id)} stage={stage} passed={passed} onChoose={choose} />
      )}
      <EarlierPlans plans={kept.earlier} onBack={kept.swapFor} />
      <ExerciseBench
        exercise={design && stage === "design" ? design : { ...exercise, rules: design?.rules }}
        editing={editing}
        // A pass must not change the stage while its verdict is being read.
        onVerdict={() => choose(stage)}
        workspace={{
          title: exercise.title,
          planner,
          extraHelpers,
          checkName: design && `Check ${stage}`,
          guide: design && <NextStep stage={stage} passed={passed} onChoose={goTo} />,
        }}
      />
    </>
  );
}
