import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Growth, type PlanPuzzle, stepsAsOf } from "../../../core/courses/planSoFar.ts";
import type { PlanView } from "../../../core/courses/planView.ts";
import type { LessonLink } from "../../../core/lessons/lessonLink.ts";
import { isPassed, isVisited } from "../../storage/progress.ts";
import { useHydrated } from "../../ui/useHydrated.ts";
import { Panel } from "./Panel.tsx";

interface Stage extends LessonLink {
  isOptional: boolean;
  puzzle?: PlanPuzzle;
}

function isReached({ isOptional, path, exercises }: Stage): boolean {
  return !isOptional && (isVisited(path) || exercises.some(isPassed));
}

interface Props {
  plan: PlanView;
  growth: Growth;
  lessons: Stage[];
}

/** The plan on a course's page, as the furthest lesson that the learner has reached shows it. */
export function CoursePanel({ plan, growth, lessons }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const isLive = useHydrated();
  if (showsAll) return <Panel plan={plan} toCome={0} />;
  const reached = isLive ? lessons.findLastIndex(isReached) : -1;
  const steps = stepsAsOf(plan.steps, growth, reached);
  return (
    <Panel
      plan={{ ...plan, steps }}
      toCome={plan.steps.length - steps.length}
      puzzle={lessons[reached]?.puzzle}
      puzzleLesson={lessons[reached]?.title}
      onShowAll={() => setShowsAll(true)}
    />
  );
}
