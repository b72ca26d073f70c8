import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../../components/lib/href.ts";
import { setOwnPacks } from "../engine/packs.ts";
import { Deadline } from "./Deadline.tsx";
import { HandInForm } from "./HandInForm.tsx";
import type { LabView } from "./labView.ts";
import { OwnEditor } from "./OwnEditor.tsx";
import { RestoreHandIn } from "./RestoreHandIn.tsx";
import { TaskCard } from "./TaskCard.tsx";
import { Total } from "./Total.tsx";
import "./forms.css";
import "./lab.css";

function Briefing({ view }: { view: LabView }): JSX.Element {
  const { lab, dueAt, lessons, instructionsHtml } = view;
  return (
    <header class="lab-briefing">
      <p class="eyebrow">Lab</p>
      <h1>{lab.title}</h1>
      {lab.due && dueAt !== undefined && <Deadline at={dueAt} zone={lab.due.zone} />}
      {instructionsHtml && (
        <section aria-label="Instructions">
          <h2 class="visually-hidden">Instructions</h2>
          {/* markdown.ts has made it safe. */}
          <div class="prose" dangerouslySetInnerHTML={{ __html: instructionsHtml }} />
        </section>
      )}
      <div class="lab-pair">
        {lessons.length > 0 && (
          <section>
            <h2>Read first</h2>
            <ul>
              {lessons.map(({ title, path }) => (
                <li key={title}>{path ? <a href={href(path)}>{title}</a> : `${title} (not on this site)`}</li>
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2>How marks are worked out</h2>
          <ul>
            {view.howMarked.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </section>
      </div>
    </header>
  );
}

/** A lab as a student does it. */
export function LabPage({ view }: { view: LabView }): JSX.Element {
  const { lab, tasks } = view;
  const [swaps, setSwaps] = useState(0);
  // Not in an effect, since the workbenches' own effects would come first.
  setOwnPacks(view.ownPacks);
  return (
    <div class="lab">
      <Briefing view={view} />
      <Total view={view} />
      <div class="lab-body">
        <div class="lab-pair">
          <RestoreHandIn view={view} onSwap={() => setSwaps(swaps + 1)} />
          <OwnEditor lab={lab} />
        </div>
        <div key={swaps}>
          {tasks.map((task, index) => (
            <TaskCard key={task.id} lab={lab} task={task} number={index + 1} />
          ))}
          <HandInForm view={view} />
        </div>
      </div>
    </div>
  );
}
