import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { INLINE_LIMITS } from "../../../core/exercises/inline/exercise.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { blankInlineForm } from "../write/drafts.ts";
import { FIRST_POINTS, type FormProps } from "./choices.ts";

interface CardsProps {
  all: readonly InlineForm[];
  /** The key of the one that is being edited. */
  open?: string;
  onOpen(key: string | undefined): void;
}

/** A card holds editors and a workbench, so its code is loaded only once the lab has an inline exercise. */
function Cards({ all, open, onOpen }: CardsProps): ComponentChildren {
  const { value, failure, retry } = useLoaded(() => import("../write/ExerciseCard.tsx"));
  if (failure) return <Retry message={failure} onRetry={retry} />;
  if (!value) return <p class="lab-small">Loading…</p>;
  return all.map((inline) => (
    <value.ExerciseCard
      key={inline.key}
      inline={inline}
      isOpen={inline.key === open}
      onToggle={() => onOpen(inline.key === open ? undefined : inline.key)}
    />
  ));
}

export function InlineExercises({ form, change }: FormProps): JSX.Element {
  const { own: inline = [], exercises } = form;
  const [open, setOpen] = useState<string>();

  function add(): void {
    const added = blankInlineForm();
    change({ own: [...inline, added], exercises: [...exercises, { id: added.key, points: FIRST_POINTS }] });
    setOpen(added.key);
  }

  return (
    <>
      {inline.length > 0 && <Cards all={inline} open={open} onOpen={setOpen} />}
      <div>
        <Button disabled={inline.length >= INLINE_LIMITS.exercises} onClick={add}>
          Write your own exercise
        </Button>
      </div>
      {inline.length === 0 ? (
        <p class="lab-small">For marks that count: your solution and private cases never reach students.</p>
      ) : (
        <p class="lab-small">
          Your solutions are saved in this browser. If students use this computer, clear{" "}
          <a href={href("/work/")}>your work</a> before you leave. The file that this saves has your solutions
          too.
        </p>
      )}
    </>
  );
}
