import type { JSX } from "preact";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { ExerciseCard } from "./ExerciseCard.tsx";
import "../../workbench/workbench.css";
import "./write.css";

interface Props {
  all: readonly InlineForm[];
  /** The key of the one that is being edited. */
  open?: string;
  onOpen(key: string | undefined): void;
}

/** The lab's inline exercises. The builder loads this only once there is one. */
export function Writer({ all, open, onOpen }: Props): JSX.Element {
  return (
    <>
      {all.map((inline) => (
        <ExerciseCard
          key={inline.key}
          inline={inline}
          isOpen={inline.key === open}
          onToggle={() => onOpen(inline.key === open ? undefined : inline.key)}
        />
      ))}
    </>
  );
}
