import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import { isThisComputer } from "../../../teach/assign/ShareLab.tsx";
import { Action } from "../../../ui/Action.tsx";
import { call } from "../../api/call.ts";
import { CopyLink } from "../parts/CopyLink.tsx";
import { type ClassProps, entryLink, studentsIn } from "../parts/classProps.ts";

import "./join.css";

export function Join({ theClass, refresh }: ClassProps): JSX.Element {
  const screen = useRef<HTMLElement>(null);
  const change = (changes: { joinable?: boolean; newCode?: true }): Promise<void> =>
    call("PATCH classes/:class", { class: theClass.id }, changes).then(refresh);
  return (
    <>
      <section class="lab-card staff-screen" aria-label="For the projector" ref={screen}>
        <p>
          Go to <strong>{entryLink(theClass.joinable ? "#join" : "").replace(/^https?:\/\//, "")}</strong>
        </p>
        <p>and {theClass.joinable ? "join" : "sign in"} with the code</p>
        <p class="staff-code">{theClass.code}</p>
        <p role="status">
          {counted(studentsIn(theClass).length, "student")} in the class. Joining is{" "}
          {theClass.joinable ? "open" : "closed"}.
        </p>
      </section>
      <div class="lab-row">
        {document.fullscreenEnabled && (
          <Action label="Fill the screen" onRun={() => screen.current?.requestFullscreen()} />
        )}
        {theClass.role === "instructor" && (
          <>
            <Action
              label={theClass.joinable ? "Close joining" : "Open joining"}
              onRun={() => change({ joinable: !theClass.joinable })}
            />
            <Action
              label="Make a new code"
              question="The old code will stop working, and everyone will need the new one to sign in. Make a new code?"
              onRun={() => change({ newCode: true })}
            />
          </>
        )}
      </div>
      <p class="lab-small">
        While joining is open, anyone with the code can join. Once it is closed, the code only lets your
        students sign in.
      </p>
      <CopyLink label="Link with the code in it" link={entryLink(`#join=${theClass.code}`)} />
      {isThisComputer() && (
        <p class="lab-notice">
          This address opens only on this computer. For a class, the server needs an address that they can
          reach.
        </p>
      )}
    </>
  );
}
