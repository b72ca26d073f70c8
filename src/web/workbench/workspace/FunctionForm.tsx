import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Followed } from "../../../core/plans/code/follow.ts";
import type { Header, Offered, StepInCode } from "../../../core/plans/code/functions/types.ts";
import type { LearnerStep } from "../../../core/plans/plan.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { Retry } from "../../engine/Waiting.tsx";
import { Button } from "../../ui/Button.tsx";
import { useJob } from "../../ui/useJob.ts";
import { useLoaded } from "../../ui/useLoaded.ts";
import { HeaderFields } from "./HeaderFields.tsx";
import { StepForm } from "./StepForm.tsx";

interface Props {
  /** The step in the code as it is at that moment. */
  target(): StepInCode;
  /** The step has no function of its own yet. */
  isNew: boolean;
  /** The functions that such a step may call, in place of a new one. */
  existing: readonly string[];
  onRewrite(followed: Followed): void;
  onDone(change?: Partial<LearnerStep>): void;
}

const UNREADABLE =
  "The plan cannot read your code. If it has a mistake, such as a missing bracket, fix that first. If not, make the change in the code.";

/** A row that was added and left empty is no mistake. */
function withoutEmptyRows(header: Header): Header {
  return {
    ...header,
    name: header.name.trim(),
    parameters: header.parameters.filter(({ name, was }) => name.trim() || was),
    examples: header.examples.filter(({ inputs, result }) => (inputs + result).trim()),
  };
}

function Form({
  first,
  target,
  isNew,
  existing,
  onRewrite,
  onDone,
}: Props & { first: Offered }): JSX.Element {
  const [header, setHeader] = useState<Header>(first);
  const job = useJob();
  const offered = isNew ? existing : [];

  async function save(): Promise<void> {
    const chosen = withoutEmptyRows(header);
    const before = target();
    const result = await askLanguage((service) =>
      offered.includes(chosen.name)
        ? service.nameStep(before, chosen.name)
        : service.setHeader(before, chosen),
    );
    if (result.isRefused) throw new Error(result.remarks.join(" "));
    if (target().code !== before.code) throw new Error("Your code changed at the same time. Try again.");
    onRewrite(result);
    onDone();
  }

  return (
    <StepForm class="ws-form" onSend={() => job.startIfIdle(save)} onCancel={onDone}>
      <HeaderFields header={header} existing={offered} onChange={setHeader} />
      <p class="ws-problem" role="alert">
        {job.problem || (offered.includes(header.name.trim()) ? undefined : first.obstacle)}
      </p>
      <div class="cluster">
        <Button type="submit" isPrimary aria-disabled={job.isBusy}>
          {isNew ? "Add" : "Save"}
        </Button>
        <Button isQuiet onClick={() => onDone()}>
          Cancel
        </Button>
        {!isNew && (
          <Button isQuiet onClick={() => onDone({ functionName: undefined })}>
            Remove function
          </Button>
        )}
      </div>
    </StepForm>
  );
}

/** Makes a step a function, or changes the function that it is. */
export function FunctionForm(props: Props): JSX.Element {
  const { value, failure, retry } = useLoaded(async () => ({
    header: await askLanguage((service) => service.headerOf(props.target())),
  }));
  if (value?.header) return <Form {...props} first={value.header} />;
  return (
    <div class="ws-form">
      {failure ? (
        <Retry message={failure} onRetry={retry} />
      ) : (
        <p role="status">{value ? UNREADABLE : "Reading your code…"}</p>
      )}
      <div class="cluster">
        <Button isQuiet onClick={() => props.onDone()}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
