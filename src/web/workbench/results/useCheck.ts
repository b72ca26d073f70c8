import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../core/base/messageOf.ts";
import { firstFailure, type Report } from "../../../core/checks/report.ts";
import { declarationsOf } from "../../../core/exercises/pack.ts";
import { type Finding, findingsOf } from "../../../core/feedback/finding.ts";
import { check } from "../../engine/client.ts";
import { askLanguage } from "../../engine/language/client.ts";
import { lazy } from "../../engine/lazy.tsx";
import { fetchPack } from "../../engine/packs.ts";
import type { ExerciseView } from "../exerciseView.ts";

export const CheckResults = lazy(async () => (await import("./CheckResults.tsx")).CheckResults);

export interface CheckResult {
  phase: "done";
  /** The text that was checked. */
  source: string;
  report: Report;
  /** These arrive after the verdict, and never change it. */
  findings: Finding[];
}

export type CheckState =
  { phase: "idle" | "checking" | "stopped" } | { phase: "failed"; message: string } | CheckResult;

export interface CheckControl {
  state: CheckState;
  start(source: string): void;
  stop(): void;
  clear(): void;
}

async function findingsIn(
  source: string,
  { helpers, starter }: ExerciseView,
  report: Report,
): Promise<Finding[]> {
  const review = await askLanguage((service) => service.review(source, declarationsOf(helpers), starter));
  return findingsOf(review, firstFailure(report)?.problem);
}

export function useCheck(
  exercise: ExerciseView,
  onVerdict: (source: string, report: Report) => void,
): CheckControl {
  const [state, setState] = useState<CheckState>({ phase: "idle" });
  const latest = useRef<AbortController>();
  useEffect(() => () => latest.current?.abort(), []);

  async function start(source: string): Promise<void> {
    latest.current?.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState({ phase: "checking" });
    try {
      // The results are drawn together with the verdict. If their script fails, they say so themselves.
      const [pack] = await Promise.all([fetchPack(exercise.id), CheckResults.load().catch(() => undefined)]);
      const report = await check(pack, source, signal);
      const result: CheckResult = { phase: "done", source, report, findings: [] };
      if (report.verdict !== "fault") onVerdict(source, report);
      setState(result);
      if (exercise.isPlan) return;
      const findings = await findingsIn(source, exercise, report).catch(() => []);
      setState((now) => (now === result ? { ...result, findings } : now));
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
