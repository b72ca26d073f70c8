import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PackHelper } from "../../../core/exercises/pack.ts";
import { anchorOf } from "../../../core/lessons/lessonLink.ts";
import { OUTLINE_PLACE, ROWS } from "../../../core/work/table.ts";
import { lazy } from "../../engine/lazy.tsx";
import { LESSON, passedSource } from "../../storage/progress.ts";
import { slot } from "../../storage/store.ts";
import type { ExerciseView } from "../../workbench/exerciseView.ts";
import { type Editing, useEditing } from "../../workbench/useEditing.ts";
import { ExerciseBench } from "../../workbench/Workbench.tsx";
import type { Planner } from "../../workbench/workspace/planner.ts";
import { NextStep, type Stage, Stages } from "./Stages.tsx";

const WithKeptPlans = lazy(async () => (await import("./WithKeptPlans.tsx")).WithKeptPlans);

interface Props {
  exercise: ExerciseView;
  /** The exercise's design, which is checked first, in the same draft. */
  design?: ExerciseView;
  /** The name under which a plan of version 1 may be saved. */
  planId: string;
  extraHelpers?: readonly PackHelper[];
}

/** An exercise in a lesson that starts from its plan. */
export function ExerciseWorkspace({ exercise, design, planId, extraHelpers }: Props): JSX.Element {
  const { id, draftId = id, starter, helpers } = exercise;
  const own = useEditing(starter, LESSON, draftId);
  const hasOutline =
    own.isReady && (slot(ROWS.plan, planId).get() || slot(ROWS.draft, OUTLINE_PLACE, planId).get());
  const bar = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<Stage>();
  const passed = own.isReady ? { design: design && passedSource(design.id), game: passedSource(id) } : {};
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

  const bench = (editing: Editing, planner?: Planner): JSX.Element => (
    <ExerciseBench
      exercise={
        design && stage === "design" ? design : { ...exercise, rules: design?.rules ?? exercise.rules }
      }
      editing={editing}
      // A pass must not change the stage while its verdict is being read.
      onVerdict={() => choose(stage)}
      workspace={{
        title: exercise.title,
        planner,
        extraHelpers,
        checkName: design && `Check ${stage}`,
        guide: design && <NextStep stage={stage} passed={passed} source={editing.source} onChoose={goTo} />,
      }}
    />
  );

  return (
    <>
      {design && (
        <Stages root={bar} id={anchorOf(design.id)} stage={stage} passed={passed} onChoose={choose} />
      )}
      {hasOutline ? (
        <WithKeptPlans planId={planId} place={LESSON} draftId={draftId} starter={starter} helpers={helpers}>
          {({ editing, planner }) => bench(editing, planner)}
        </WithKeptPlans>
      ) : (
        bench(own)
      )}
    </>
  );
}
