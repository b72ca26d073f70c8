import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { confirmed } from "./confirmed.tsx";
import { type Job, useJob } from "./useJob.ts";

function Problem({ job }: { job: Job }): JSX.Element | null {
  return job.problem ? (
    <p class="lab-problem action-problem" role="alert">
      {job.problem}
    </p>
  ) : null;
}

interface ActionProps {
  label: string;
  /** Follows the label for a screen reader, where a list has many of the same button. */
  about?: string;
  isPrimary?: boolean;
  /** Asked first, for something that cannot be undone. */
  question?: string;
  onRun(): unknown;
}

/** A button that does one thing at a time, and shows beside it whatever that throws. */
export function Action({ label, about, isPrimary, question, onRun }: ActionProps): JSX.Element {
  const job = useJob();
  async function press(): Promise<void> {
    if (!job.isBusy && (!question || (await confirmed(question, label)))) job.start(onRun);
  }
  return (
    <>
      <Button
        isPrimary={isPrimary}
        aria-label={about && `${label}: ${about}`}
        aria-disabled={job.isBusy}
        onClick={press}
      >
        {label}
      </Button>
      <Problem job={job} />
    </>
  );
}

interface FormProps {
  label: string;
  /** The fields go one above another, over a primary button. Otherwise they share a row with the button. */
  isStacked?: boolean;
  isPrimary?: boolean;
  /** Said once it has worked. */
  done?: string;
  /** `typed` gives the text of a field, by its name. */
  onSend(typed: (name: string) => string): unknown;
  children: ComponentChildren;
}

/** An `Action` with fields. What was typed stays if it fails. */
export function ActionForm({
  label,
  isStacked,
  isPrimary = isStacked,
  done,
  onSend,
  children,
}: FormProps): JSX.Element {
  const job = useJob();
  const [isDone, setDone] = useState(false);

  function send(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    setDone(false);
    job.startIfIdle(async () => {
      await onSend((name) => String(typed.get(name) ?? ""));
      setDone(true);
    });
  }

  return (
    <form
      class={isStacked ? "form-stack" : "form-row cluster"}
      method="post"
      onInput={() => setDone(false)}
      onSubmit={send}
    >
      {children}
      {isStacked && <Problem job={job} />}
      <Button type="submit" isPrimary={isPrimary} aria-disabled={job.isBusy}>
        {label}
      </Button>
      {done && <span role="status">{isDone && done}</span>}
      {!isStacked && <Problem job={job} />}
    </form>
  );
}
