import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Retry, Waiting } from "../../engine/Waiting.tsx";
import type { CheckState } from "./useCheck.ts";
import "./verdict.css";
import "./results.css";

interface Props {
  state: CheckState;
  /** What the editor holds now. */
  source: string;
  hasPassed: boolean;
  noun?: "code" | "plan";
  onRetry(): void;
}

interface Wording {
  tone: "plain" | "pass" | "fail";
  headline?: string;
  detail: string;
}

// Only a verdict on the code in the editor may start with "Passed" or "Not yet".
function wordingOf({ state, source, hasPassed, noun = "code" }: Props): Wording {
  const plain = (detail: string): Wording => ({ tone: "plain", detail });
  if (state.phase === "checking") return plain("Checking…");
  if (state.phase === "stopped") return plain("You stopped the check.");
  if (state.phase === "failed") return plain("The check could not start.");
  if (state.phase !== "done") {
    return plain(
      hasPassed
        ? "You have solved this one before."
        : `${noun === "plan" ? "Play" : "Run"} tries your ${noun}. Check tests it.`,
    );
  }
  const { verdict, tests } = state.report;
  if (verdict === "fault") return plain("The check could not finish. That is not your fault.");
  if (state.source !== source) return plain(`Your ${noun} has changed since these results. Check it again.`);
  if (verdict === "pass") return { tone: "pass", headline: "Passed!", detail: "Every test is right." };
  const passed = tests.filter((test) => test.passed).length;
  const detail =
    passed === 0 ? "Here is where to start." : `${passed} of ${tests.length} tests are right so far.`;
  return { tone: "fail", headline: "Not yet.", detail };
}

/** The workbench's one status region. */
export function Verdict(props: Props): JSX.Element {
  const { state, onRetry } = props;
  const { tone, headline, detail } = wordingOf(props);
  const banner = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (state.phase !== "idle") banner.current?.scrollIntoView({ block: "nearest" });
  }, [state.phase]);

  return (
    <div class="wb-verdict" data-tone={tone} ref={banner}>
      <div class="wb-verdict-row">
        {tone === "pass" && (
          <svg class="wb-tick" viewBox="0 0 24 24" aria-hidden="true">
            <circle class="wb-tick-ring" cx="12" cy="12" r="12" />
            <circle cx="12" cy="12" r="12" />
            <path d="M6.5 12.5l3.8 3.8 7.2-8" pathLength={1} />
          </svg>
        )}
        <p role="status">
          {headline && <strong>{headline} </strong>}
          {detail}
        </p>
      </div>
      {state.phase === "checking" && <Waiting />}
      {state.phase === "failed" && <Retry message={state.message} onRetry={onRetry} />}
    </div>
  );
}
