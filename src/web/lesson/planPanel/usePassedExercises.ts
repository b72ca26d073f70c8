import { isPassed, passedSource } from "../../storage/progress.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

interface PassedExercises {
  isPassed(exercise: string): boolean;
  passedSource(exercise: string): string | undefined;
}

const NONE: PassedExercises = { isPassed: () => false, passedSource: () => undefined };

/** The learner's passes, live. The first render has none, because it must match the built page. */
export function usePassedExercises(): PassedExercises {
  return useHydrated() ? { isPassed, passedSource } : NONE;
}
