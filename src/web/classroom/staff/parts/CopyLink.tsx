import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OneTimeToken } from "../../../../core/protocol/shapes.ts";
import { Action } from "../../../ui/Action.tsx";
import { Button } from "../../../ui/Button.tsx";
import { COPYABLE, useCopy } from "../../../ui/copy.ts";
import { Field } from "../../../ui/Field.tsx";
import { timeText } from "../../../ui/timeText.ts";
import { entryLink } from "./classProps.ts";

export function CopyLink({ label, link }: { label: string; link: string }): JSX.Element {
  const [copied, copy] = useCopy(link);
  return (
    <div class="form-row cluster">
      <Field label={label} value={link} {...COPYABLE} />
      <Button onClick={() => copy(link)}>Copy link</Button>
      <span role="status">{copied && (copied.hasWorked ? "Copied." : "Select the link and copy it.")}</span>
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
