import { fullMessage, type Report } from "../checks/report.ts";
import type { Pack } from "./pack.ts";

/** A program from an exercise's `right/` or `wrong/`. */
export interface Sample {
  file: string;
  source: string;
}

export interface Samples {
  folder: string;
  right: Sample[];
  wrong: Sample[];
}

export const LEAST_SAMPLES = { right: 3, wrong: 5 };

/** The text of a `// label: …` comment. */
export function sampleNote(source: string, label: "expect" | "cause"): string | undefined {
  return new RegExp(`^// ${label}: *(\\S.*)$`, "m").exec(source)?.[1]?.trim();
}

function feedbackIn({ tests }: Report): string[] {
  return tests.filter((test) => !test.passed).map(fullMessage);
}

type Rule = (report: Report, source: string) => string | undefined;

const passes: Rule = (report) =>
  report.verdict === "pass" ? undefined : `It should pass. ${feedbackIn(report)[0]}`;

const scoresNothing: Rule = ({ score, tests }) =>
  score === 0 ? undefined : `It should score 0, but it passes "${tests.find((test) => test.passed)?.name}".`;

const failsAsExpected: Rule = (report, source) => {
  const expected = sampleNote(source, "expect");
  if (report.verdict === "pass") return "It should fail, but it passes.";
  const messages = report.tests.flatMap((test) => (test.passed ? [] : test.message));
  if (expected && messages.some((message) => message.toLowerCase().includes(expected.toLowerCase())))
    return undefined;
  const lack = expected
    ? `Its feedback should contain "${expected}".`
    : "It needs a line `// expect: <words of its feedback>`.";
  return `${lack} The feedback is: ${messages[0]}`;
};

/** Proves an exercise's checks against its programs. Gives what is wrong, each line starting with its file. */
export async function verify(
  pack: Pack,
  samples: Samples,
  check: (source: string) => Promise<Report>,
): Promise<string[]> {
  const { folder, right, wrong } = samples;
  const trials: [Sample, Rule][] = [
    [{ file: `${folder}/solution.ts`, source: pack.solution.source }, passes],
    [{ file: `${folder}/starter.ts`, source: pack.starter }, scoresNothing],
    ...right.map((sample): [Sample, Rule] => [sample, passes]),
    ...wrong.map((sample): [Sample, Rule] => [sample, failsAsExpected]),
  ];
  const results = await Promise.all(
    trials.map(async ([{ file, source }, rule]) => {
      const report = await check(source);
      const problem = report.verdict === "fault" ? feedbackIn(report)[0] : rule(report, source);
      return problem ? [`${file}: ${problem}`] : [];
    }),
  );
  const shortages = (["right", "wrong"] as const)
    .filter((kind) => samples[kind].length < LEAST_SAMPLES[kind])
    .map(
      (kind) =>
        `${folder}/${kind}: It needs at least ${LEAST_SAMPLES[kind]} programs, and has ${samples[kind].length}.`,
    );
  return [...results.flat(), ...shortages];
}
