import { Command } from "commander";
import { firstFailure, markedName, partlyRight } from "../core/checks/report.ts";
import type { Pack } from "../core/exercises/pack.ts";
import { findingsOf } from "../core/feedback/finding.ts";
import { skippedIn } from "../core/grading/trouble.ts";
import { type JobResult, withPool } from "../node/pool/pool.ts";
import { asData, EXIT_CODES, evaluateSource, failureText, HEADLINES } from "./check/evaluation.ts";
import { HINTS_ARE_OFF, hintsAreOff, placesText } from "./check/places.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { UsageError } from "./shared/exit.ts";
import { findExercise } from "./shared/findExercise.ts";
import { type CatalogueOptions, exercisesOption, privateOption } from "./shared/options.ts";
import { readSource, type Source } from "./shared/source.ts";
import { harmless } from "./shared/terminal.ts";

function asText(file: string, pack: Pack, source: Source, evaluation: JobResult): string {
  const { report, typeErrors, warnings, style, skipped } = evaluation;
  const passed = report.tests.filter((test) => test.passed).length;
  const lines = [`${file}: ${HEADLINES[report.verdict]} (${passed} of ${report.tests.length} tests)`];
  const shown = new Set<string>();
  for (const test of report.tests) {
    const failed = test.byLuck ? "wait" : "FAIL";
    lines.push(`  ${test.passed ? "pass" : failed}  ${markedName(test)}${partlyRight(test)}`);
    if (test.passed || (test.byLuck && shown.has(test.message))) continue;
    lines.push(
      (shown.has(test.message) ? "As above." : failureText(test, pack, source)).replace(/^/gm, "        "),
    );
    if (test.problem?.original && !shown.has(test.message))
      lines.push(`        Original message: ${test.problem.original}`);
    shown.add(test.message);
  }
  lines.push(...placesText(pack, evaluation).map((text) => `  ${text}`));
  lines.push(...[...report.notes, ...skippedIn({ skipped })].map((note) => `  Note: ${note}`));
  for (const { isWarning, line, message } of findingsOf(
    { typeErrors, warnings },
    firstFailure(report)?.problem,
  ))
    lines.push(`  ${isWarning ? "Warning" : "Type error"} on line ${line}: ${message}`);
  if (report.verdict === "pass")
    lines.push(...style.map(({ rule, line, message }) => `  Style on line ${line}: ${message} (${rule})`));
  return harmless(lines.join("\n"));
}

async function check(
  id: string | undefined,
  files: string[],
  options: CatalogueOptions & { json?: true; locate?: true },
): Promise<void> {
  const packs = await loadCatalogue(options);
  if (id === undefined) return (await import("./check/lab.ts")).checkLab(packs, options);
  if (files.length === 0)
    throw new UsageError(
      'error: missing required argument. Give an exercise and a file, as in "stepwise check guess/hint guess-hint.ts", or neither to check a whole lab.',
    );
  const pack = await findExercise(packs, id);
  const sources: [string, Source][] = [];
  for (const file of files) sources.push([file, await readSource(file)]);
  const isHidden = options.locate && (await hintsAreOff(pack, files));
  if (isHidden) console.error(HINTS_ARE_OFF);

  await withPool(files.length, async (submit) => {
    const jobs = sources.map(([file, source]) => ({
      file,
      source,
      pending: evaluateSource(submit, pack, source, options.locate && !isHidden),
    }));
    for (const { file, source, pending } of jobs) {
      const evaluation = await pending;
      console.log(
        options.json
          ? JSON.stringify(asData(file, evaluation, options.locate))
          : asText(file, pack, source, evaluation),
      );
      process.exitCode = Math.max(Number(process.exitCode ?? 0), EXIT_CODES[evaluation.report.verdict]);
    }
  });
}

export const checkCommand: Command = new Command("check")
  .description("check files against an exercise; with no arguments, total the lab in this folder")
  .argument("[exercise]", "an exercise's id, such as guess/hint")
  .argument("[file...]", "TypeScript files, or plans")
  .option("--json", "print one line of JSON for each file, or one for the lab")
  .option("--locate", "point to at most two lines where a small change would make a failing file pass")
  .addOption(exercisesOption())
  .addOption(privateOption())
  .action(check);
