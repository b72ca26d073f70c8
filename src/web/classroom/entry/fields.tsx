import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLASSROOM_LIMITS } from "../../../core/grading/roster/limits.ts";
import { Button } from "../../ui/Button.tsx";
import { Field, type FieldProps } from "../../ui/Field.tsx";

export function NameField(props: Partial<FieldProps>): JSX.Element {
  return (
    <Field
      label="Your name"
      required
      spellcheck={false}
      name="name"
      autocomplete="username"
      maxLength={CLASSROOM_LIMITS.name}
      {...props}
    />
  );
}

interface PasswordProps {
  label?: string;
  name?: string;
  isNew?: boolean;
}

export function PasswordField({ label = "Password", name = "password", isNew }: PasswordProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  const { shortestPassword } = CLASSROOM_LIMITS;
  return (
    <Field
      label={label}
      name={name}
      required
      spellcheck={false}
      type={isShown ? "text" : "password"}
      autocomplete={isNew ? "new-password" : "current-password"}
      autocapitalize="off"
      minLength={isNew ? shortestPassword : undefined}
      hint={isNew ? `At least ${shortestPassword} characters. A few words are easy to remember.` : undefined}
    >
      <Button onClick={() => setShown(!isShown)}>{isShown ? "Hide" : "Show"}</Button>
    </Field>
  );
}
