import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { setInlinePacks } from "../engine/packs.ts";
import { href } from "../ui/href.ts";
import { Deadline } from "./Deadline.tsx";
import { HandInForm } from "./HandInForm.tsx";
import type { LabTask, LabView } from "./labView.ts";
import { RestoreHandIn } from "./RestoreHandIn.tsx";
import { StarterDownload } from "./StarterDownload.tsx";
import { TaskCard } from "./TaskCard.tsx";
import { Total } from "./Total.tsx";
import { unassignedLab } from "./unassignedLab.ts";
import "../ui/forms.css";
import "./lab.css";
import "./served.css";

/** The extra parts of a lab that is assigned on a classroom server. */
interface Assigned {
  note: string;
  handIn: JSX.Element;
  onCheck(task: LabTask, source: string): void;
}

function Briefing({ view, note }: { view: LabView; note?: string }): JSX.Element {
  const { lab, dueAt, lessons, instructionsHtml } = view;
  return (
    <header class="lab-briefing">
      <p class="eyebrow">Lab</p>
      <h1>{lab.title}</h1>
      {lab.due && dueAt !== undefined && <Deadline at={dueAt} zone={lab.due.zone} />}
      {note && <p class="lab-small">{note}</p>}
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
export function LabPage({ view, assigned }: { view: LabView; assigned?: Assigned }): JSX.Element {
  const { lab, tasks } = view;
  const [swaps, setSwaps] = useState(0);
  // Not in an effect, since the workbenches' own effects would come first.
  setInlinePacks(view.inlinePacks);
  useEffect(() => {
    if (!assigned) unassignedLab.value = lab.id;
  }, [lab.id]);
  return (
    <div class="lab stack">
      <Briefing view={view} note={assigned?.note} />
      <Total view={view} onCheck={assigned?.onCheck} />
      <div class="lab-body">
        <div class="lab-pair">
          <RestoreHandIn view={view} isAssigned={assigned !== undefined} onSwap={() => setSwaps(swaps + 1)} />
          <StarterDownload lab={lab} />
        </div>
        <div key={swaps}>
          {tasks.map((task, index) => (
            <TaskCard
              key={task.id}
              lab={lab}
              task={task}
              number={index + 1}
              partner={tasks.find((other) => other !== task && other.draftId === task.draftId)}
              onCheck={assigned?.onCheck}
            />
          ))}
          {assigned?.handIn ?? <HandInForm view={view} />}
        </div>
      </div>
    </div>
  );
}
