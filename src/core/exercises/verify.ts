import { faultReason, firstFailure, fullMessage, markedName, type Report } from "../checks/report.ts";
import { extensionOf, type SolvedPack } from "./pack.ts";
import { RECORDED_FILE, type Sample, type Samples, sampleNote } from "./samples.ts";

const LEAST_SAMPLES = { right: 3, wrong: 5 };

export type Check = (source: string) => Promise<Report>;
/** Says what is wrong with a program's report, if anything is. */
type Rule = (report: Report, source: string) => string | undefined;
type SourceFile = Omit<Sample, "name">;

const mustPass: Rule = (report) => {
  const failed = firstFailure(report);
  return failed && `It should pass, but it fails "${markedName(failed)}". ${fullMessage(failed)}`;
};

const mustScoreZero: Rule = ({ score, tests }) =>
  score === 0 ? undefined : `It should score 0, but it passes "${tests.find((test) => test.passed)?.name}".`;

const mustFailAsExpected: Rule = (report, source) => {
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

const NOT_RECORDED = `${RECORDED_FILE} does not hold how it fails now. Run verify with --record.`;

function mustBeRecorded(
  { fingerprint }: Report,
  { name, source }: Sample,
  { recorded }: Samples,
): string | undefined {
  return sampleNote(source, "cause") && fingerprint && !recorded[name] ? NOT_RECORDED : undefined;
}

/** The records that a change to the checks, or to a message of Stepwise's own, has outdated. */
export async function outdatedIn(samples: Samples, check: Check): Promise<string[]> {
  const current = await fingerprintSamples(samples, check);
  return samples.wrong
    .filter(({ name }) => current[name] && samples.recorded[name] && current[name] !== samples.recorded[name])
    .map(({ file }) => `${file}: ${NOT_RECORDED}`);
}

/** How each wrong program that names its cause fails, for `RECORDED_FILE`. */
export async function fingerprintSamples({ wrong }: Samples, check: Check): Promise<Samples["recorded"]> {
  const explained = wrong.filter(({ source }) => sampleNote(source, "cause"));
  const entries = await Promise.all(
    explained.map(async ({ name, source }) => [name, (await check(source)).fingerprint]),
  );
  return Object.fromEntries(entries.filter(([, fingerprint]) => fingerprint));
}

function solutionAndStarter(pack: SolvedPack, folder: string): [solution: SourceFile, starter: SourceFile] {
  return [
    { file: `${folder}/solution${extensionOf(pack)}`, source: pack.solution.source },
    { file: `${folder}/starter${extensionOf(pack)}`, source: pack.starter },
  ];
}

/** Proves an exercise's checks against its programs. Gives what is wrong, each line starting with its file. */
export async function verify(pack: SolvedPack, samples: Samples, check: Check): Promise<string[]> {
  async function problemsOf({ file, source }: SourceFile, rule: Rule): Promise<string[]> {
    const report = await check(source);
    if (report.verdict === "fault") return [`${faultReason(report)} (While checking ${file}.)`];
    const problem = rule(report, source);
    const line = rule === mustPass && firstFailure(report)?.line;
    return problem ? [`${file}${line ? `:${line}` : ""}: ${problem}`] : [];
  }

  const [solution, starter] = solutionAndStarter(pack, samples.folder);
  // Checks that fail their own solution say nothing of any other program.
  const basic = await problemsOf(solution, mustPass);
  if (basic.length > 0) return basic;
  const results = await Promise.all([
    problemsOf(starter, mustScoreZero),
    ...samples.right.map((sample) => problemsOf(sample, mustPass)),
    ...samples.wrong.map((sample) =>
      problemsOf(
        sample,
        (report, source) => mustFailAsExpected(report, source) ?? mustBeRecorded(report, sample, samples),
      ),
    ),
  ]);
  return results.flat();
}

/** Proves that students, who have recorded results in the place of the solution, get the grader's verdicts. */
export async function verifySealed(
  pack: SolvedPack,
  samples: Samples,
  live: Check,
  sealed: Check,
): Promise<string[]> {
  const programs = [...solutionAndStarter(pack, samples.folder), ...samples.right, ...samples.wrong];
  const results = await Promise.all(
    programs.map(async ({ file, source }) => {
      const [graded, shown] = await Promise.all([live(source), sealed(source)]);
      if (shown.verdict === "fault")
        return [`${file}: A student's browser could not check it. ${faultReason(shown)}`];
      if (shown.verdict === graded.verdict && shown.score === graded.score) return [];
      return [`${file}: It scores ${graded.score} when graded, but ${shown.score} in a student's browser.`];
    }),
  );
  return results.flat();
}

/** Where there are fewer programs than an exercise that ships must have. */
export function shortagesIn(samples: Samples): string[] {
  return (["right", "wrong"] as const)
    .filter((kind) => samples[kind].length < LEAST_SAMPLES[kind])
    .map(
      (kind) =>
        `${samples.folder}/${kind}: It needs at least ${LEAST_SAMPLES[kind]} programs, and has ${samples[kind].length}.`,
    );
}
