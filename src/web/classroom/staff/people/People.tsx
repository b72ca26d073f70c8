import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import { nameFilter } from "../../../teach/results/grid/columns.ts";
import { StudentSearch } from "../../../teach/results/grid/StudentSearch.tsx";
import { Action } from "../../../ui/Action.tsx";
import { call } from "../../api/call.ts";
import { Invite } from "../parts/CopyLink.tsx";
import { type ClassProps, inNameOrder, studentsIn } from "../parts/classProps.ts";
import { Card } from "../parts/Heading.tsx";
import { linkTo, openStudent, route } from "../parts/route.ts";
import { EditStudent } from "./EditStudent.tsx";
import { FilledIds } from "./FilledIds.tsx";
import { addSlips } from "./heldSlips.ts";
import { Slips } from "./Slips.tsx";

function Staff({ theClass, refresh }: ClassProps): JSX.Element {
  const isInstructor = theClass.role === "instructor";
  return (
    <Card title="Staff">
      <ul class="staff-people bare-list">
        {inNameOrder(theClass.members.filter(({ role }) => role !== "student")).map(({ id, name, role }) => (
          <li key={id}>
            <bdi>{name}</bdi> <span class="lab-small">{role}</span>
            {isInstructor && role === "assistant" && (
              <Action
                label="Remove"
                question={`Remove ${name} from the class's staff?`}
                onRun={() =>
                  call("DELETE classes/:class/members/:member", { class: theClass.id, member: id }).then(
                    refresh,
                  )
                }
              />
            )}
          </li>
        ))}
      </ul>
      {isInstructor && (
        <>
          <p>
            Assistants see the live grid, enter marks, give extensions and reset passwords. They see your
            private cases too.
          </p>
          <Invite
            label="Invite an assistant"
            makeToken={() => call("POST classes/:class/assistants", { class: theClass.id })}
          />
        </>
      )}
    </Card>
  );
}

export function People({ theClass, refresh }: ClassProps): JSX.Element {
  const [query, setQuery] = useState("");
  const students = studentsIn(theClass);
  const fits = nameFilter(query);
  const listed = students.filter(({ name, lmsId }) => fits(name, lmsId));
  const open = students.find(({ id }) => id === route.value.student);
  const outside = students.filter(({ hasPassword }) => !hasPassword);

  async function renewSlips(): Promise<void> {
    const { slips } = await call("POST classes/:class/slips", { class: theClass.id });
    addSlips(theClass.id, inNameOrder(slips));
    await refresh();
  }

  return (
    <>
      <FilledIds classId={theClass.id} />
      <Slips theClass={theClass} />
      <div class="staff-pair">
        <Card title={counted(students.length, "student")}>
          <div class="lab-row">
            {students.length > 0 && <StudentSearch query={query} onQuery={setQuery} />}
            {theClass.role === "instructor" && (
              <a class="button" href={linkTo({ class: theClass.id, view: "roster" })}>
                Import a roster
              </a>
            )}
            {outside.length > 0 && (
              <Action
                label={`New slips for the ${outside.length} with no password`}
                question="Their earlier slips will stop working. Make new ones?"
                onRun={renewSlips}
              />
            )}
          </div>
          <p class="lab-small">
            {students.length === 0
              ? "Students appear here as they join with the code."
              : listed.length === 0
                ? "No student matches."
                : "Choose a name to change it, or to reset a password."}
          </p>
          <ul class="staff-people bare-list">
            {listed.map(({ id, name, lmsId, hasPassword }) => (
              <li key={id}>
                <button type="button" class="graded-link" onClick={() => openStudent(id)}>
                  <bdi>{name}</bdi>
                </button>
                <span class="lab-small">
                  {[lmsId, !hasPassword && "no password yet"].filter(Boolean).join(" · ")}
                </span>
              </li>
            ))}
          </ul>
        </Card>
        <Staff theClass={theClass} refresh={refresh} />
      </div>
      {open && <EditStudent key={open.id} theClass={theClass} refresh={refresh} student={open} />}
    </>
  );
}
