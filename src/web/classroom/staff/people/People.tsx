import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import type { Member } from "../../../../core/protocol/shapes.ts";
import { nameFilter } from "../../../teach/results/grid/columns.ts";
import { call } from "../../api/call.ts";
import { Action } from "../parts/Action.tsx";
import { Invite } from "../parts/CopyLink.tsx";
import { Card } from "../parts/Heading.tsx";
import { inNameOrder, type RoomProps, studentsIn } from "../parts/room.ts";
import { closeStudent, linkTo, openStudent, place } from "../parts/route.ts";
import { Search } from "../parts/Search.tsx";
import { EditStudent } from "./EditStudent.tsx";
import { FilledIds } from "./FilledIds.tsx";
import { addSlips } from "./heldSlips.ts";
import { Slips } from "./Slips.tsx";

function Staff({ room, refresh }: RoomProps): JSX.Element {
  const isInstructor = room.role === "instructor";
  return (
    <Card title="Staff">
      <ul class="room-people">
        {inNameOrder(room.members.filter(({ role }) => role !== "student")).map(({ id, name, role }) => (
          <li key={id}>
            <bdi>{name}</bdi> <span class="lab-small">{role}</span>
            {isInstructor && role === "assistant" && (
              <Action
                label="Remove"
                question={`Remove ${name} from the class's staff?`}
                onRun={() =>
                  call("DELETE classes/:class/members/:member", { class: room.id, member: id }).then(refresh)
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
            makePass={() => call("POST classes/:class/assistants", { class: room.id })}
          />
        </>
      )}
    </Card>
  );
}

export function People({ room, refresh }: RoomProps): JSX.Element {
  const [query, setQuery] = useState("");
  const students = studentsIn(room);
  const fits = nameFilter(query);
  const listed = students.filter(({ name, lmsId }) => fits(name, lmsId));
  const open = students.find(({ id }) => id === place.value.student);
  const outside = students.filter(({ hasPassword }) => !hasPassword);

  async function renewSlips(members: Member[]): Promise<void> {
    for (const { id } of members)
      addSlips(room.id, [
        await call("POST classes/:class/students/:student/reset", { class: room.id, student: id }),
      ]);
  }

  return (
    <>
      <FilledIds classId={room.id} />
      <Slips room={room} />
      <div class="room-pair">
        <Card title={counted(students.length, "student")}>
          <div class="lab-row">
            {students.length > 0 && <Search query={query} onQuery={setQuery} />}
            {room.role === "instructor" && (
              <a class="button" href={linkTo({ class: room.id, view: "roster" })}>
                Import a roster
              </a>
            )}
            {outside.length > 0 && (
              <Action
                label={`New slips for the ${outside.length} with no password`}
                question="Their earlier slips will stop working. Make new ones?"
                onRun={() => renewSlips(outside)}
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
          <ul class="room-people">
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
        <Staff room={room} refresh={refresh} />
      </div>
      {open && (
        <EditStudent key={open.id} room={room} refresh={refresh} student={open} onClose={closeStudent} />
      )}
    </>
  );
}
