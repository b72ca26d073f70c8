import { Command } from "commander";
import { firstFailure, fullMessage, unreadableReport } from "../checks/report.ts";
import { findingsOf } from "../feedback/finding.ts";
import { findPack, loadCatalogue } from "./catalogue.ts";
import { EXIT } from "./exit.ts";
import { type ExercisesOption, exercisesOption } from "./options.ts";
import { withPool } from "./pool.ts";
import { readSource, type Source } from "./source.ts";
import { harmless } from "./terminal.ts";
import type { Findings } from "./worker.ts";

const HEADLINES = { pass: "Passed", fail: "Not yet", fault: "Fault" };
const EXIT_CODES = { pass: EXIT.success, fail: EXIT.notPassed, fault: EXIT.fault };

function asJson(file: string, { report, typeErrors, warnings, style }: Findings): string {
  return JSON.stringify({
    file,
    exercise: report.exercise,
    verdict: report.verdict,
    score: report.score,
    tests: report.tests.map((test) => ({ name: test.name, passed: test.passed, message: fullMessage(test) })),
    notes: report.notes,
    typeErrors: typeErrors.map(({ line, message }) => ({ line, message })),
    warnings: warnings.map(({ line, message }) => ({ line, message })),
    style,
  });
}

function asText(file: string, { report, typeErrors, warnings, style }: Findings): string {
  const passed = report.tests.filter((test) => test.passed).length;
  const lines = [`${file}: ${HEADLINES[report.verdict]} (${passed} of ${report.tests.length} tests)`];
  const shown = new Set<string>();
  for (const test of report.tests) {
    lines.push(`  ${test.passed ? "pass" : "FAIL"}  ${test.name}`);
    if (test.passed) continue;
    lines.push((shown.has(test.message) ? "As above." : fullMessage(test)).replace(/^/gm, "        "));
    if (test.problem?.original && !shown.has(test.message))
      lines.push(`        Original message: ${test.problem.original}`);
    shown.add(test.message);
  }
  lines.push(...report.notes.map((note) => `  Note: ${note}`));
  for (const { isWarning, line, message } of findingsOf(
    { typeErrors, warnings },
    firstFailure(report)?.problem,
  ))
    lines.push(`  ${isWarning ? "Warning" : "Type error"} on line ${line}: ${message}`);
  if (report.verdict === "pass")
    lines.push(...style.map(({ rule, line, message }) => `  Style on line ${line}: ${message} (${rule})`));
  return harmless(lines.join("\n"));
}

async function check(id: string, files: string[], options: ExercisesOption & { json?: true }): Promise<void> {
  const pack = findPack(await loadCatalogue(options), id);
  const sources: [string, Source][] = [];
  for (const file of files) sources.push([file, await readSource(file)]);

  await withPool(files.length, async (submit) => {
    const findingsFor = async (source: Source): Promise<Findings> =>
      "text" in source
        ? submit({ pack, source: source.text, review: true })
        : { report: unreadableReport(id, source.problem), typeErrors: [], warnings: [], style: [] };
    const jobs = sources.map(([file, source]) => ({ file, pending: findingsFor(source) }));
    for (const { file, pending } of jobs) {
      const findings = await pending;
      console.log((options.json ? asJson : asText)(file, findings));
      process.exitCode = Math.max(Number(process.exitCode ?? 0), EXIT_CODES[findings.report.verdict]);
    }
  });
}

export const checkCommand: Command = new Command("check")
  .description("check files against an exercise")
  .argument("<exercise>", "an exercise's id, such as guess/hint")
  .argument("<file...>", "TypeScript files")
  .option("--json", "print one line of JSON for each file")
  .addOption(exercisesOption())
  .action(check);
