import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionForm } from "../../ui/Action.tsx";
import { call } from "../api/call.ts";
import { PasswordField } from "./fields.tsx";

/** Changes the password of whoever is signed in. The hidden name tells a password manager which entry to change. */
export function ChangePassword({ name }: { name: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [isChanged, setChanged] = useState(false);

  async function change(typed: (name: string) => string): Promise<void> {
    setChanged(false);
    await call("POST password", {}, { current: typed("current"), password: typed("password") });
    setChanges(changes + 1);
    setChanged(true);
  }

  return (
    <details class="class-password">
      <summary>Change your password</summary>
      <ActionForm key={changes} isStacked label="Change password" onSend={change}>
        <input hidden readOnly name="name" autocomplete="username" value={name} />
        <PasswordField label="Current password" name="current" />
        <PasswordField label="New password" isNew />
      </ActionForm>
      <p class="lab-complete" aria-live="polite">
        {isChanged && "Your password is changed."}
      </p>
    </details>
  );
}
