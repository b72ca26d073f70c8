import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { studentCopy } from "../../../core/exercises/inline/exercise.ts";
import { packOfInline } from "../../../core/exercises/inline/pack.ts";
import type { InlineForm } from "../../../core/work/labFormRow.ts";
import { setInlinePacks } from "../../engine/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { exerciseViewOf } from "../../workbench/exerciseView.ts";
import { Workbench } from "../../workbench/Workbench.tsx";
import { exerciseOf, hasResults } from "../labForm/inlineForm.ts";

function AsStudent({ inline }: { inline: InlineForm }): JSX.Element {
  const pack = packOfInline(studentCopy(exerciseOf(inline, inline.key)));
  // Not in an effect, since the workbench's effects would run first, and need the pack.
  setInlinePacks([pack]);
  return (
    <section class="write-stack write-preview" aria-label="As a student" data-exercise={pack.title}>
      <div class="prose" dangerouslySetInnerHTML={{ __html: pack.taskHtml }} />
      {/* A verdict on an earlier version of the exercise must not stay on show. */}
      <Workbench key={pack.hash} exercise={exerciseViewOf(pack)} place="teacher-trial" />
    </section>
  );
}

/** The students' copy in a real workbench. The children are the other buttons of its row. */
export function TryIt({
  inline,
  children,
}: {
  inline: InlineForm;
  children: ComponentChildren;
}): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  return (
    <>
      <div class="lab-row">
        <Button aria-expanded={isWanted} onClick={() => setWanted(!isWanted)}>
          Try it as a student
        </Button>
        {children}
      </div>
      {isWanted &&
        (hasResults(inline) ? (
          <AsStudent inline={inline} />
        ) : (
          <p class="lab-small">You can try it once every case has a result.</p>
        ))}
    </>
  );
}
