import type { ComponentChildren, JSX } from "preact";
import type { ExampleResult } from "../../../core/plans/design/design.ts";
import { Retry } from "../../engine/Waiting.tsx";
import type { GoToLine } from "../LineLink.tsx";
import type { Progress } from "./useProgress.ts";

const STATUSES = {
  stub: { word: "Stub", meaning: "It is not written yet." },
  written: { word: "Written", meaning: "It has code, but its examples have not shown that it works." },
  tested: { word: "Tested", meaning: "It is written, and all its examples pass." },
};

const OUTCOMES = { passed: ["✓", "Passes"], failed: ["✗", "Fails"], untried: ["·", "Not tried"] };

function ExampleRow({ example, next }: { example: ExampleResult; next?: ExampleResult }): JSX.Element {
  const { outcome, text } = example;
  // What holds for several in a row is said once.
  const message = example.message === next?.message ? "" : example.message;
  const [sign, word] = OUTCOMES[outcome];
  return (
    <li data-outcome={outcome}>
      <span role="img" aria-label={word}>
        {sign}
      </span>
      <span>
        <code>{text}</code> {message && <span class="ws-message">{message}</span>}
      </span>
    </li>
  );
}

interface CardProps {
  name: string;
  progress: Progress;
  isTabbable?: boolean;
  onLine: GoToLine;
  children?: ComponentChildren;
}

/** A function's header, how far it has got, and what its examples say. */
export function FunctionCard({
  name,
  progress,
  isTabbable = true,
  onLine,
  children,
}: CardProps): JSX.Element {
  const found = progress.functions.find((one) => one.name === name);
  return (
    <div class="ws-function" data-status={found?.status} aria-busy={progress.isStale}>
      <div class="ws-header">
        <button
          type="button"
          class="bare-button"
          title="Go to this function in the code"
          tabIndex={isTabbable ? 0 : -1}
          onClick={() => found && onLine(found.line)}
        >
          <code>{found?.header ?? name}</code>
        </button>
        {found && (
          <span class="ws-status" title={STATUSES[found.status].meaning}>
            {STATUSES[found.status].word}
          </span>
        )}
        {children}
      </div>
      {found && found.examples.length > 0 && (
        <ul class="ws-examples" aria-label={`Examples of ${name}`}>
          {found.examples.map((example, index) => (
            <ExampleRow key={index} example={example} next={found.examples[index + 1]} />
          ))}
        </ul>
      )}
    </div>
  );
}

interface ListProps {
  progress: Progress;
  shownAtSteps: readonly string[];
  onLine: GoToLine;
}

/** How many functions are done, those that belong to no one step, and the design's advice. */
export function FunctionList({ progress, shownAtSteps, onLine }: ListProps): JSX.Element {
  const { functions, advice, failure, retry } = progress;
  const count = (status: string): number => functions.filter((one) => one.status === status).length;
  return (
    <>
      {failure && <Retry message={`Your examples could not be tried. ${failure}`} onRetry={retry} />}
      {functions.length > 0 && (
        <section class="ws-part" aria-label="Functions">
          <p>
            <strong>Your functions:</strong> {count("stub")} still to write, {count("written")} written,{" "}
            {count("tested")} tested.
          </p>
          {functions
            .filter(({ name }) => !shownAtSteps.includes(name))
            .map(({ name }) => (
              <FunctionCard key={name} name={name} progress={progress} onLine={onLine} />
            ))}
        </section>
      )}
      {advice.length > 0 && (
        <section class="ws-part" aria-label="Advice">
          <p>
            <strong>Advice.</strong> You can pass without following it.
          </p>
          {advice.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      )}
    </>
  );
}
