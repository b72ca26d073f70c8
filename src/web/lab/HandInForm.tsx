import type { ComponentChildren, JSX } from "preact";
import { href } from "../ui/href.ts";
import { DownloadHandIn } from "./DownloadHandIn.tsx";
import type { LabView } from "./labView.ts";
import { STATES } from "./standing.ts";
import { taskAnchor } from "./TaskCard.tsx";
import { useStandings } from "./useStandings.ts";

function Unfinished({ view }: { view: LabView }): JSX.Element {
  const unfinished = useStandings(view).filter(({ state }) => state !== "passed");
  if (unfinished.length === 0) return <p class="lab-complete">Every task passes.</p>;
  return (
    <>
      <p>You can hand in now, but these are missing or have not passed:</p>
      <ul aria-label="Missing or not passing">
        {unfinished.map(({ task, state }) => (
          <li key={task.id}>
            <a href={`#${taskAnchor(task)}`}>{task.title}</a>: {STATES[state].toLowerCase()}
          </li>
        ))}
      </ul>
    </>
  );
}

interface CardProps {
  view: LabView;
  lead: ComponentChildren;
  children: ComponentChildren;
}

export function HandInCard({ view, lead, children }: CardProps): JSX.Element {
  return (
    <section class="lab-card lab-hand-in" id="hand-in" aria-labelledby="hand-in-heading">
      <h2 id="hand-in-heading">Hand in</h2>
      <p>{lead}</p>
      <Unfinished view={view} />
      {children}
    </section>
  );
}

export function HandInForm({ view }: { view: LabView }): JSX.Element {
  const lead = (
    <>
      <span class="without-classroom">This page sends nothing to your teacher. You </span>
      <span class="with-classroom">
        If this lab is assigned in <a href={href("/classroom/")}>your class</a>, sign in and hand it in there
        with one click. If not, you{" "}
      </span>
      download one file with your work in it, and then upload it.
    </>
  );
  return (
    <HandInCard view={view} lead={lead}>
      <DownloadHandIn view={view} />
    </HandInCard>
  );
}
