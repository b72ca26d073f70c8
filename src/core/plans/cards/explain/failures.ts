import type { Replay, TestResult } from "../../../checks/report.ts";
import type { Transcript } from "../../../sandbox/types.ts";
import type { Deck } from "../deck.ts";
import type { PlanStep } from "../meaning.ts";

export interface Plans {
  steps: readonly PlanStep[];
  deck: Deck;
  /** The steps of a plan that passes. */
  model?: readonly PlanStep[];
  play(program: string, replay: Replay): Promise<Transcript>;
}

export async function explainFailures(tests: readonly TestResult[], { steps }: Plans): Promise<TestResult[]> {
  return tests.map(({ cause: _cause, problem: _problem, ...test }) =>
    test.passed ? test : { ...test, line: steps[0]?.line },
  );
}
