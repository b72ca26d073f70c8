import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Away } from "../../storage/classroomState.ts";
import { holdsWork, saveWorkToFile } from "../../storage/workFile.ts";
import { Button } from "../../ui/Button.tsx";
import { href } from "../../ui/href.ts";
import { everyoneAway, forget, leaveInPast, workAside } from "../sync/away.ts";
import { noteSession } from "../sync/session.ts";
import type { Visitor } from "../sync/visitor.ts";

function thenReload(action: () => void): () => void {
  return () => {
    action();
    location.reload();
  };
}

const NotMe = (): JSX.Element => <Button onClick={thenReload(leaveInPast)}>That is not me</Button>;

function Removed({ away: { student, isPast } }: { away: Away }): JSX.Element {
  const [fileName, setFileName] = useState("");
  const work = workAside(student.id);
  const hasWork = holdsWork(work);
  return (
    <div class="lab-notice">
      <strong>
        {student.name}, your account in {student.class.name} has been removed,
      </strong>{" "}
      and its work has gone from the server. If that is a surprise, ask your instructor.{" "}
      {hasWork ? (
        <>
          You can save the work that this browser has, and open it on the page{" "}
          <a href={href("/work/")}>Back up your work</a>, with or without a class.
        </>
      ) : (
        "This browser has none of that work, but another that you have used may."
      )}
      <div class="lab-row">
        {hasWork && (
          <Button isPrimary onClick={() => setFileName(saveWorkToFile([], work))}>
            Save my work to a file
          </Button>
        )}
        {!hasWork && <Button onClick={thenReload(() => forget(student.id))}>Close this notice</Button>}
        {hasWork && !isPast && !fileName && <NotMe />}
        {fileName && (
          <Button onClick={thenReload(() => forget(student.id))}>I have the file: clear it from here</Button>
        )}
      </div>
      <div aria-live="polite">{fileName && <div class="lab-row">{fileName} is in your downloads.</div>}</div>
    </div>
  );
}

/** `reason` is why the server gave no answer. */
function Ended({ away: { student, account }, reason }: { away: Away; reason?: string }): JSX.Element {
  const canCarryOn = reason !== undefined && account === "unknown";
  return (
    <div class="lab-notice">
      <strong>{student.name}, you were signed out,</strong> so your work is put away.{" "}
      {holdsWork(workAside(student.id))
        ? "Sign in again in this browser to get it back, since some of it may be only here."
        : "It is in your account: sign in again to get it back."}{" "}
      {reason}
      <div class="lab-row">
        {canCarryOn && (
          <Button onClick={thenReload(() => noteSession(student))}>That is me: carry on offline</Button>
        )}
        <NotMe />
      </div>
    </div>
  );
}

/** Tells those whose sessions have ended here what has become of their work. */
export function PutAway({ visitor }: { visitor: Visitor }): JSX.Element {
  const last = visitor.is === "ended" ? visitor : undefined;
  return (
    <>
      {everyoneAway().map((away) =>
        away.account === "removed" ? (
          <Removed key={away.student.id} away={away} />
        ) : (
          away.student.id === last?.account.id && (
            <Ended key={away.student.id} away={away} reason={last.reason} />
          )
        ),
      )}
    </>
  );
}
