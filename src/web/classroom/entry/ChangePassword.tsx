import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api/call.ts";
import { Form, PasswordField } from "./Form.tsx";

/** For whoever is signed in. Their name tells a password manager which entry to change. */
export function ChangePassword({ name }: { name: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [isChanged, setChanged] = useState(false);

  async function change(field: (name: string) => string): Promise<void> {
    setChanged(false);
    await call("POST password", {}, { current: field("current"), password: field("password") });
    setChanges(changes + 1);
    setChanged(true);
  }

  return (
    <details class="class-password">
      <summary>Change your password</summary>
      <Form key={changes} action="Change password" onSend={change}>
        <input hidden readOnly name="name" autocomplete="username" value={name} />
        <PasswordField label="Current password" name="current" />
        <PasswordField label="New password" isNew />
      </Form>
      <p class="lab-complete" aria-live="polite">
        {isChanged && "Your password is changed."}
      </p>
    </details>
  );
}
