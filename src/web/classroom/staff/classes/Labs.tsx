import type { JSX } from "preact";
import { counted } from "../../../../core/base/words.ts";
import { timeText } from "../../../ui/timeText.ts";
import { type ClassProps, studentsIn } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { linkTo } from "../parts/route.ts";

/** What a class needs before its first lab, with the next thing to do made plain. */
export function NextSteps({ theClass }: Pick<ClassProps, "theClass">): JSX.Element | null {
  const hasLab = theClass.assignments.length > 0;
  const students = studentsIn(theClass).length;
  if ((hasLab && students > 0) || theClass.role !== "instructor") return null;
  const link = (label: string, view: string, isNext = false): JSX.Element => (
    <a class={isNext ? "button primary" : "button"} href={linkTo({ class: theClass.id, view })}>
      {label}
    </a>
  );
  return (
    <Card title="What to do next">
      <ol class="staff-steps">
        <li>
          <strong>Assign a lab.</strong> {hasLab ? "Done." : "Take a ready-made one, or build your own."}
          {!hasLab && <div class="lab-row">{link("Assign a lab", "assign", true)}</div>}
        </li>
        <li>
          <strong>Let your students in.</strong>{" "}
          {students > 0
            ? `${counted(students, "student")} so far.`
            : "Put the join code on the screen, or print a slip for each name on your roster."}
          <div class="lab-row">
            {link("Show the join code", "join", hasLab)}
            {link("Import a roster", "roster")}
          </div>
        </li>
        <li>
          <strong>Watch the live grid</strong> while they work. It shows who is stuck.
        </li>
      </ol>
    </Card>
  );
}

export function Labs({ theClass }: ClassProps): JSX.Element {
  const students = studentsIn(theClass).length;
  return (
    <>
      <NextSteps theClass={theClass} />
      {theClass.assignments.length === 0 && theClass.role === "assistant" && (
        <p>The instructor has assigned no lab yet.</p>
      )}
      <ul class="staff-list bare-list">
        {theClass.assignments.map(({ id, title, dueAt, handedIn, released }) => (
          <li key={id} class="lab-card">
            <a href={linkTo({ class: theClass.id, lab: id })}>{title}</a>
            <span class="lab-small">
              {dueAt ? `Due ${timeText(dueAt)}.` : "No deadline."} {handedIn} of {students} handed in.{" "}
              {released && "Feedback is released."}
            </span>
            <a
              class="button"
              href={linkTo({ class: theClass.id, lab: id, view: "marks" })}
              aria-label={`Marks: ${title}`}
            >
              Marks
            </a>
          </li>
        ))}
      </ul>
      {theClass.role === "instructor" && theClass.assignments.length > 0 && (
        <p>
          <a class="button" href={linkTo({ class: theClass.id, view: "assign" })}>
            Assign another lab
          </a>
        </p>
      )}
    </>
  );
}
