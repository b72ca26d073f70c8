import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import type { Replay } from "../../../core/checks/report.ts";
import type { Trace } from "../../../core/sandbox/trace/types.ts";
import type { Helper } from "../../../core/sandbox/types.ts";
import { trace } from "../../engine/client.ts";

export interface Tracing {
  /** While a new answer is being traced, this is still the trace before it. */
  trace?: Trace;
  failure?: string;
  /** With every answer so far. */
  inputs: Replay;
  answer(text: string): void;
  retry(): void;
}

/** Traces a program, and traces it again for each new answer. */
export function useTrace(
  source: string,
  first: Replay,
  loadHelpers: () => Promise<readonly Helper[]>,
): Tracing {
  const [inputs, setInputs] = useState(first);
  const [result, setResult] = useState<Pick<Tracing, "trace" | "failure"> & { of?: Replay }>({});
  useEffect(() => {
    const work = new AbortController();
    loadHelpers()
      .then((helpers) => trace({ ...inputs, source, helpers }, work.signal))
      .then(
        (traced) => setResult({ trace: traced, of: inputs }),
        (error: unknown) =>
          work.signal.aborted || setResult((now) => ({ ...now, failure: messageOf(error) })),
      );
    return () => work.abort();
  }, [inputs]);

  return {
    ...result,
    inputs,
    answer(text: string): void {
      if (result.of === inputs) setInputs({ ...inputs, answers: [...inputs.answers, text] });
    },
    retry(): void {
      setResult({ trace: result.trace });
      setInputs({ ...inputs });
    },
  };
}
