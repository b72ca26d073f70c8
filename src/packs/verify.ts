import { fullMessage, type Report } from "../checks/report.ts";
import type { SolvedPack } from "./pack.ts";
import { RECORDED_FILE, type Sample, type Samples, sampleNote } from "./samples.ts";

const LEAST_SAMPLES = { right: 3, wrong: 5 };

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

function isRecorded(
  { fingerprint }: Report,
  { name, source }: Sample,
  { recorded }: Samples,
): string | undefined {
  if (!sampleNote(source, "cause") || recorded[name] === fingerprint) return undefined;
  return `${RECORDED_FILE} does not hold how it fails now. Run verify with --record.`;
}

/** How each wrong program that names its cause fails, for `RECORDED_FILE`. */
export async function record(
  { wrong }: Samples,
  check: (source: string) => Promise<Report>,
): Promise<Samples["recorded"]> {
  const explained = wrong.filter(({ source }) => sampleNote(source, "cause"));
  const reports = await Promise.all(explained.map(({ source }) => check(source)));
  return Object.fromEntries(
    reports.flatMap(({ fingerprint }, index) => (fingerprint ? [[explained[index]?.name, fingerprint]] : [])),
  );
}

/** Proves an exercise's checks against its programs. Gives what is wrong, each line starting with its file. */
export async function verify(
  pack: SolvedPack,
  samples: Samples,
  check: (source: string) => Promise<Report>,
): Promise<string[]> {
  const { folder, right, wrong } = samples;
  const trials: [Omit<Sample, "name">, Rule][] = [
    [{ file: `${folder}/solution.ts`, source: pack.solution.source }, passes],
    [{ file: `${folder}/starter.ts`, source: pack.starter }, scoresNothing],
    ...right.map((sample): [Sample, Rule] => [sample, passes]),
    ...wrong.map((sample): [Sample, Rule] => [
      sample,
      (report, source) => failsAsExpected(report, source) ?? isRecorded(report, sample, samples),
    ]),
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
