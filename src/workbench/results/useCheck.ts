import { useEffect, useRef, useState } from "preact/hooks";
import { firstFailure, type Report } from "../../checks/report.ts";
import { declarationsOf } from "../../packs/pack.ts";
import { check, messageOf } from "../engine/client.ts";
import { fetchPack } from "../engine/packs.ts";
import type { ExerciseView } from "../exerciseView.ts";

export interface CheckResult {
  phase: "done";
  /** The text that was checked. */
  source: string;
  report: Report;
  /** These arrive after the verdict, and never change it. */
  typeErrors: { line: number; message: string }[];
}

export type CheckState =
  { phase: "idle" | "checking" | "stopped" } | { phase: "failed"; message: string } | CheckResult;

export interface Checking {
  state: CheckState;
  start(source: string): void;
  stop(): void;
  clear(): void;
}

async function typeErrorsOf(source: string, { helpers }: ExerciseView): Promise<CheckResult["typeErrors"]> {
  const { language } = await import("../language/client.ts");
  return language().typeErrors(source, declarationsOf(helpers));
}

export function useCheck(
  exercise: ExerciseView,
  onVerdict: (source: string, passed: boolean) => void,
): Checking {
  const [state, setState] = useState<CheckState>({ phase: "idle" });
  const latest = useRef<AbortController>();
  useEffect(() => () => latest.current?.abort(), []);

  async function start(source: string): Promise<void> {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState({ phase: "checking" });
    try {
      const report = await check(await fetchPack(exercise.id), source, signal);
      const result: CheckResult = { phase: "done", source, report, typeErrors: [] };
      if (report.verdict !== "fault") onVerdict(source, report.verdict === "pass");
      setState(result);
      const typeErrors = await typeErrorsOf(source, exercise).catch(() => []);
      setState((now) => (now === result ? { ...result, typeErrors } : now));
    } catch (error) {
      if (!signal.aborted) setState({ phase: "failed", message: messageOf(error) });
    }
  }

  return {
    state,
    start: (source) => void start(source),
    stop(): void {
      latest.current?.abort();
      setState((now) => (now.phase === "checking" ? { phase: "stopped" } : now));
    },
    clear(): void {
      latest.current?.abort();
      setState({ phase: "idle" });
    },
  };
}

/** The line that the first failed test points to, as long as the editor still holds the text that was checked. */
export function failingLine(state: CheckState, source: string): number | undefined {
  if (state.phase !== "done" || state.source !== source) return undefined;
  return firstFailure(state.report)?.line;
}
