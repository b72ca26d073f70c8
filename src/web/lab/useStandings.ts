import { useHydrated } from "../ui/useHydrated.ts";
import type { LabView } from "./labView.ts";
import { type Standing, standingOf } from "./standing.ts";

/** How each task stands. The first render has to match the built page, where nothing is started. */
export function useStandings({ lab, tasks }: Pick<LabView, "lab" | "tasks">): Standing[] {
  const isReady = useHydrated();
  return tasks.map((task) => (isReady ? standingOf(lab, task) : { task, state: "missing" }));
}
