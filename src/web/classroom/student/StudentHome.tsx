import type { JSX } from "preact";
import { isStanding } from "../../../core/protocol/receipts.ts";
import type { StudentAssignment } from "../../../core/protocol/shapes.ts";
import { Deadline } from "../../lab/Deadline.tsx";
import { hasDraft } from "../../lab/labWork.ts";
import type { Student } from "../../storage/classroomState.ts";
import { saveWorkToFile } from "../../storage/workFile.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { LiveNotice } from "../../ui/LiveNotice.tsx";
import { ChangePassword } from "../entry/ChangePassword.tsx";
import { WhatIsSeen } from "../entry/WhatIsSeen.tsx";
import { syncState } from "../sync/exchange.ts";
import { Receipts } from "./Receipts.tsx";

function AssignmentCard({ assignment }: { assignment: StudentAssignment }): JSX.Element {
  const { id, title, lab, dueAt, extendedTo, receipts, mark, hasOnlyComment } = assignment;
  const isStarted = hasDraft(lab);
  return (
    <section class="lab-card class-assignment" aria-label={title}>
      <h2>
        <a href={href(`/classroom/#lab=${id}`)}>{title}</a>
      </h2>
      {lab.due && dueAt && <Deadline at={Date.parse(dueAt)} zone={lab.due.zone} />}
      {extendedTo && <p>This deadline includes your extension.</p>}
      {receipts.length === 0 && <p>{isStarted ? "Started, but not handed in yet." : "Not started."}</p>}
      <Receipts assignment={assignment} />
      {mark && (
        <p>
          <strong>
            {mark.total === undefined
              ? "Your mark is not ready yet."
              : `Your mark: ${mark.total} of ${mark.outOf}.`}
          </strong>{" "}
          <a href={href(`/classroom/#feedback=${id}`)}>Read your feedback</a>
        </p>
      )}
      {hasOnlyComment && (
        <p>
          <strong>Your instructor has left you a comment.</strong> You have no mark for this lab.{" "}
          <a href={href(`/classroom/#feedback=${id}`)}>Read the comment</a>
        </p>
      )}
      {!mark && receipts.some(isStanding) && (
        <p class="lab-small">Your mark will be here once it is released.</p>
      )}
    </section>
  );
}

function TooMuch(): JSX.Element {
  return (
    <div class="lab-notice">
      Some of your work is too large for the class's server, so it is in this browser only. If you pasted
      something very long into an editor, take it out. You can still hand in. Before you leave, keep a copy.
      <div class="lab-row">
        <Button onClick={() => saveWorkToFile()}>Save to a file</Button>
      </div>
    </div>
  );
}

interface Props {
  student: Student;
  assignments?: StudentAssignment[];
  problem: string;
}

export function StudentHome({ student, assignments, problem }: Props): JSX.Element {
  return (
    <div class="class-page">
      <h1>{student.class.name}</h1>
      <p class="lead">
        Hello, {student.name}. Your work here, <a href={href("/#courses")}>lessons</a> too, follows you to any
        computer.
      </p>
      <LiveNotice>{problem}</LiveNotice>
      {syncState.value === "full" && <TooMuch />}
      {(assignments || problem) && (
        <div class="class-pair">
          <div class="class-stack">
            {assignments?.map((assignment) => (
              <AssignmentCard key={assignment.id} assignment={assignment} />
            ))}
            {assignments?.length === 0 && (
              <p class="lab-card">No lab is assigned yet. It will appear here.</p>
            )}
          </div>
          <div class="class-stack">
            <section class="class-aside" aria-labelledby="your-account">
              <h2 id="your-account">Your account</h2>
              <p>
                To sign in again, you need your name, your password and the class code,{" "}
                <strong>{student.class.code}</strong>. On a shared computer, sign out before you leave.
              </p>
              <ChangePassword name={student.name} />
            </section>
            <WhatIsSeen />
          </div>
        </div>
      )}
    </div>
  );
}
