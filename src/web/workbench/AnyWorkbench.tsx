import type { JSX } from "preact";
import type { CardBenchProps } from "./cards/CardBench.tsx";
import { LazyCardBench } from "./cards/LazyCardBench.tsx";
import { Workbench } from "./Workbench.tsx";

/** The bench for an exercise whose kind is not known until the page runs. */
export function AnyWorkbench(props: CardBenchProps): JSX.Element {
  return props.exercise.isPlan ? <LazyCardBench {...props} /> : <Workbench {...props} />;
}
