import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../../core/base/messageOf.ts";
import { confirmed } from "../../../ui/confirmed.tsx";

/** Runs one request at a time, and keeps what went wrong. */
function useRequest(): { isBusy: boolean; problem: JSX.Element | null; run(job: () => unknown): void } {
  const [{ isBusy, message }, setState] = useState<{ isBusy: boolean; message?: string }>({ isBusy: false });
  async function run(job: () => unknown): Promise<void> {
    if (isBusy) return;
    setState({ isBusy: true });
    try {
      await job();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, message: messageOf(error) });
    }
  }
  const problem = message ? (
    <p class="lab-problem staff-problem" role="alert">
      {message}
    </p>
  ) : null;
  return { isBusy, problem, run };
}

interface ActionProps {
  label: string;
  isPrimary?: boolean;
  /** Asked first, for something that cannot be taken back. */
  question?: string;
  onRun(): unknown;
}

/** A button that asks the server for something, and says beside it if that failed. */
export function Action({ label, isPrimary, question, onRun }: ActionProps): JSX.Element {
  const { isBusy, problem, run } = useRequest();
  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-disabled={isBusy}
        onClick={async () => !isBusy && (!question || (await confirmed(question, label))) && run(onRun)}
      >
        {label}
      </button>
      {problem}
    </>
  );
}

interface FormProps {
  label: string;
  isPrimary?: boolean;
  /** Said once it has worked. */
  done?: string;
  onSend(typed: (name: string) => string): unknown;
  children: ComponentChildren;
}

/** The same, with boxes. What was typed stays if it fails. */
export function ActionForm({ label, isPrimary, done, onSend, children }: FormProps): JSX.Element {
  const { isBusy, problem, run } = useRequest();
  const [isDone, setDone] = useState(false);
  function send(form: HTMLFormElement): void {
    const typed = new FormData(form);
    setDone(false);
    run(async () => {
      await onSend((name) => String(typed.get(name) ?? ""));
      setDone(true);
    });
  }
  return (
    <form
      class="staff-form"
      onInput={() => setDone(false)}
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
    >
      {children}
      <button type="submit" class={isPrimary ? "button primary" : "button"} aria-disabled={isBusy}>
        {label}
      </button>
      {done && <span role="status">{isDone && done}</span>}
      {problem}
    </form>
  );
}
