import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { counted } from "../../../../core/base/words.ts";
import { isThisComputer } from "../../../teach/assign/Share.tsx";
import { call } from "../../api/call.ts";
import { Action } from "../parts/Action.tsx";
import { CopyLink } from "../parts/CopyLink.tsx";
import { entryLink, type RoomProps, studentsIn } from "../parts/room.ts";

import "./join.css";

export function Join({ room, refresh }: RoomProps): JSX.Element {
  const screen = useRef<HTMLElement>(null);
  const change = (changes: { joinable?: boolean; newCode?: true }): Promise<void> =>
    call("PATCH classes/:class", { class: room.id }, changes).then(refresh);
  return (
    <>
      <section class="lab-card room-screen" aria-label="For the projector" ref={screen}>
        <p>
          Go to <strong>{entryLink().replace(/^https?:\/\//, "")}</strong>
        </p>
        <p>and {room.joinable ? "join" : "sign in"} with the code</p>
        <p class="room-code">{room.code}</p>
        <p role="status">
          {counted(studentsIn(room).length, "student")} in the class. Joining is{" "}
          {room.joinable ? "open" : "closed"}.
        </p>
      </section>
      <div class="lab-row">
        {document.fullscreenEnabled && (
          <Action label="Fill the screen" onRun={() => screen.current?.requestFullscreen()} />
        )}
        {room.role === "instructor" && (
          <>
            <Action
              label={room.joinable ? "Close joining" : "Open joining"}
              onRun={() => change({ joinable: !room.joinable })}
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
      <CopyLink label="Link with the code in it" link={entryLink(`#join=${room.code}`)} />
      {isThisComputer() && (
        <p class="lab-notice">
          This address opens only on this computer. For a class, the server needs an address that they can
          reach.
        </p>
      )}
    </>
  );
}
