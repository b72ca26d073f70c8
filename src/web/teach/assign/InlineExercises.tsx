import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { INLINE_LIMITS } from "../../../core/exercises/inline/exercise.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { blankInlineForm } from "../write/drafts.ts";
import type { Writer } from "../write/Writer.tsx";
import { FIRST_POINTS, type FormProps } from "./choices.ts";

function LazyWriter(props: Parameters<typeof Writer>[0]): JSX.Element {
  const { value, failure, retry } = useLoaded(() => import("../write/Writer.tsx"));
  if (failure) return <Retry message={failure} onRetry={retry} />;
  return value ? <value.Writer {...props} /> : <p class="lab-small">Loading…</p>;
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
      {inline.length > 0 && <LazyWriter all={inline} open={open} onOpen={setOpen} />}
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
