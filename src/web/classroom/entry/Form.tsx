import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { CLASSROOM_LIMITS } from "../../../core/grading/roster/limits.ts";
import { CallError } from "../api/call.ts";

interface FormProps {
  action: string;
  /** Is given the text of each field, by name. The message of a `CallError` is shown. */
  onSend(field: (name: string) => string): Promise<void>;
  children?: ComponentChildren;
}

export function Form({ action, onSend, children }: FormProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  async function send(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    const data = new FormData(event.currentTarget);
    setBusy(true);
    setProblem("");
    try {
      await onSend((name) => String(data.get(name) ?? ""));
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      setProblem(error.message);
    } finally {
      setBusy(false);
    }
  }

  return (
    <form class="class-form" method="post" onSubmit={send}>
      {children}
      {problem && (
        <p class="lab-problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}

type FieldProps = JSX.IntrinsicElements["input"] & { label: string; name: string; hint?: string };

export function Field({ label, hint, children, ...input }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="lab-field">
      <label for={id}>{label}</label>
      <div class="class-box">
        <input id={id} required spellcheck={false} aria-describedby={hint && `${id}-hint`} {...input} />
        {children}
      </div>
      {hint && (
        <span class="lab-small" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}

export function NameField(props: Partial<FieldProps>): JSX.Element {
  return (
    <Field
      label="Your name"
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
      type={isShown ? "text" : "password"}
      autocomplete={isNew ? "new-password" : "current-password"}
      autocapitalize="off"
      minLength={isNew ? shortestPassword : undefined}
      hint={isNew ? `At least ${shortestPassword} characters. A few words are easy to remember.` : undefined}
    >
      <button type="button" class="button" onClick={() => setShown(!isShown)}>
        {isShown ? "Hide" : "Show"}
      </button>
    </Field>
  );
}
