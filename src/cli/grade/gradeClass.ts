import { existsSync } from "node:fs";
import { join } from "node:path";
import { counted } from "../../core/base/words.ts";
import { withInlinePacks } from "../../core/exercises/inline/pack.ts";
import { type Catalogue, unusedInlineTests } from "../../core/exercises/inline/privateTests.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { countFiles } from "../../core/grading/attempts.ts";
import { changesBetween } from "../../core/grading/changes.ts";
import { gradeLab, placeWork } from "../../core/grading/grade.ts";
import {
  extensionLists,
  faultsIn,
  gradingLists,
  type List,
  listsText,
  questionsList,
} from "../../core/grading/reports/lists.ts";
import { reportFiles } from "../../core/grading/reports/reportFiles.ts";
import type { Results } from "../../core/grading/results.ts";
import { writeResults } from "../../core/grading/resultsFile.ts";
import { findSimilar } from "../../core/grading/similarity.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { withPool } from "../../node/pool/pool.ts";
import { loadCatalogue } from "../shared/catalogue.ts";
import { EXIT, STOP_SIGNALS, UsageError } from "../shared/exit.ts";
import { findLab } from "../shared/findLab.ts";
import { harmless } from "../shared/terminal.ts";
import { withEdits } from "./edits.ts";
import { fill, gradebookLists, importLine, matchingAdvice, withGradebook, withMatches } from "./gradebook.ts";
import { type GradeOptions, type Inputs, readInputs } from "./inputs.ts";
import { ANSWERING, rowLists } from "./lists.ts";
import { type OutputFile, writeOutFolder } from "./outFolder.ts";
import { lockOutFolder } from "./outLock.ts";
import { showProgress } from "./progress.ts";

/** The terminal shows this many lines of each list. The files have them all. */
const LINES_SHOWN = 10;

interface Run extends Inputs {
  lab: Lab;
  packs: Catalogue;
  signal: AbortSignal;
}

/** All that the flags ask for, once the work is in its rows. A flag may use a name that only the gradebook gives. */
function finished(results: Results, { gradebook }: Run, options: GradeOptions): Results {
  if (!gradebook) return withEdits(results, options);
  return withMatches(gradebook, withEdits(withGradebook(gradebook, results, options), options), options);
}

async function gradeInPool(run: Run, options: GradeOptions): Promise<Results> {
  // A trial with nothing checked finds a wrong name or column before the wait, and not after.
  const placed = placeWork(run);
  const trial = finished(placed, run, options);
  if (run.gradebook) fill(run.gradebook, trial, options);

  const results = await withPool(
    countFiles(placed),
    (submit) =>
      gradeLab({
        ...run,
        dropsPrivate: options.private === false,
        evaluate: (pack: Pack, source: string) => submit({ pack, source, review: true }),
        onProgress: showProgress,
      }),
    options.workers,
  );
  return finished(results, run, options);
}

/** The guide keeps private tests in this folder, and the flag that counts them is easily forgotten. */
function forgottenPrivate({ exercises, private: chosen }: GradeOptions): string[] {
  const folder = exercises !== undefined && chosen === undefined && join(exercises, "private");
  return folder && existsSync(folder) ? [`To count them, grade again with --private ${folder}`] : [];
}

async function report(results: Results, run: Run, options: GradeOptions): Promise<void> {
  const { earlier, saved, gradebook } = run;
  const changes = earlier && changesBetween(earlier, results);
  // A results file takes the place of the folder's, whose marks may have been exported already.
  const brought = earlier && saved && earlier !== saved ? changesBetween(saved, earlier) : [];
  const changed: List[] = [
    ["Changed by the results that you gave, from those in the folder", brought.map(({ text }) => text)],
    ["Changed by this regrade", changes?.map(({ text }) => text) ?? []],
  ];
  const allChanges = changes && [...brought, ...changes];
  const filled = gradebook && fill(gradebook, results, options);
  const toCheck = filled ? gradebookLists(filled, results) : [];
  const similarity = await findSimilar(results, withInlinePacks(run.lab, run.packs));

  function* files(): Iterable<OutputFile> {
    if (saved) yield ["results-before.json", writeResults(saved)];
    yield* reportFiles(results, similarity, allChanges);
    if (changes) yield ["changes.txt", listsText(changed).trimStart() || "No mark changed.\n"];
    if (!filled) return;
    yield [filled.fileName, filled.bytes];
    yield ["gradebook-notes.txt", listsText(toCheck).trimStart() || "Everyone was matched.\n"];
  }
  const setAside = await writeOutFolder(options.out, files(), run.signal);

  const questions = questionsList(results);
  const lists: List[] = [
    ...changed,
    questions,
    ...gradingLists(results),
    ...extensionLists(results),
    ...rowLists(results, run),
    ["Private tests that name no exercise of this lab", unusedInlineTests(run.lab, run.packs)],
    ["Private tests were left out", forgottenPrivate(options)],
    ...toCheck,
    ["Your own files were in the way, and are kept as", setAside],
  ];
  const inOut = (name: string): string => join(options.out, name);
  const lines = [
    `${results.lab.title}: ${changes ? "regraded" : "graded"} ${counted(results.students.length, "student")}.${allChanges?.length === 0 ? " No mark changed." : ""}`,
    listsText(lists, LINES_SHOWN),
    ...(filled ? matchingAdvice(filled) : []),
    `The marks are in ${inOut("grades.csv")}. Open ${inOut("index.html")} to see the whole class.`,
    ...(filled ? [importLine(filled, inOut(filled.fileName))] : []),
    ...(questions[1].length > 0 ? [ANSWERING] : []),
  ];
  console.log(harmless(lines.join("\n")));
}

export async function gradeClass(labName: string, input: string, options: GradeOptions): Promise<void> {
  const packs = await loadCatalogue(options);
  const lab = await findLab(labName, packs, options);
  const lock = lockOutFolder(options.out);
  process.once("exit", lock.release);
  const inputs = await readInputs(lab, packs, input, options);

  const stopper = new AbortController();
  const stop = (): void => stopper.abort(new UsageError(`\nStopped. Nothing in ${options.out} was changed.`));
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  const run = { ...inputs, lab, packs, signal: stopper.signal };
  const results = await gradeInPool(run, options);
  lock.confirm();
  await report(results, run, options);
  if (faultsIn(results).length > 0) process.exitCode = EXIT.fault;
}
