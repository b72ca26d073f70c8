import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OneTimeToken } from "../../../../core/protocol/shapes.ts";
import { copyText } from "../../../ui/clipboard.ts";
import { Action } from "./Action.tsx";
import { entryLink, timeText } from "./classProps.ts";

export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const [copy, setCopy] = useState<{ link: string; hasWorked: boolean }>();
  return (
    <div class="staff-form">
      <label class="lab-field">
        {label}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button
        type="button"
        class="button"
        onClick={async () => setCopy({ link, hasWorked: await copyText(link) })}
      >
        Copy link
      </button>
      <span role="status">
        {copy?.link === link && (copy.hasWorked ? "Copied." : "Select the link and copy it.")}
      </span>
    </div>
  );
}

export function Invite({
  label,
  makeToken,
}: {
  label: string;
  makeToken(): Promise<OneTimeToken>;
}): JSX.Element {
  const [invitation, setInvitation] = useState<OneTimeToken>();
  return (
    <>
      <div class="lab-row">
        <Action label={label} onRun={async () => setInvitation(await makeToken())} />
      </div>
      {invitation && (
        <>
          <CopyLink label="Invitation" link={entryLink(`#pass=${invitation.token}`)} />
          <p class="lab-small">
            Send it to one person. It works once, until {timeText(invitation.expiresAt)}.
          </p>
        </>
      )}
    </>
  );
}
