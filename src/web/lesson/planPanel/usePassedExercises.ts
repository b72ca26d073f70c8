import { isPassed, passedSource } from "../../storage/progress.ts";
import { useHydrated } from "../../ui/useHydrated.ts";

interface Passes {
  isPassed(exercise: string): boolean;
  passedSource(exercise: string): string | undefined;
}

const NONE: Passes = { isPassed: () => false, passedSource: () => undefined };

/** The learner's passes, live. The first render has none, because it must match the built page. */
export function usePassedExercises(): Passes {
  return useHydrated() ? { isPassed, passedSource } : NONE;
}
