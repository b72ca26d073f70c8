/** Reads all that `grade` is given, so that a mistake in any of it is found before the long wait. */
import { existsSync } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, join, relative, sep } from "node:path";
import { InputError } from "../../core/base/inputError.ts";
import { decodeText } from "../../core/base/text.ts";
import type { Pack } from "../../core/exercises/pack.ts";
import { extensionsFrom } from "../../core/grading/extensionList.ts";
import { readExtensions } from "../../core/grading/extensions.ts";
import type { NamedColumns } from "../../core/grading/gradebook/columns.ts";
import { type Gradebook, readGradebook } from "../../core/grading/gradebook/read.ts";
import { isBlindWorksheet } from "../../core/grading/gradebook/worksheet.ts";
import { readSubmissions } from "../../core/grading/intake/read.ts";
import { RESULTS_FILE } from "../../core/grading/reports/reportFiles.ts";
import type { Results } from "../../core/grading/results.ts";
import { readResults } from "../../core/grading/resultsFile.ts";
import type { InputFile, Submission } from "../../core/grading/submission.ts";
import type { Extension, Lab } from "../../core/labs/lab.ts";
import { inputFilesAt } from "../../node/inputFiles.ts";
import { UsageError } from "../shared/exit.ts";
import type { CatalogueOptions } from "../shared/options.ts";
import { cannotOpen } from "../shared/source.ts";
import type { EditOptions } from "./edits.ts";

export interface GradeOptions extends CatalogueOptions, NamedColumns, EditOptions {
  out: string;
  extensions?: string;
  workers?: number;
  gradebook?: string;
  confirm?: string[];
}

export interface Inputs {
  /** Empty when the input is a results file. */
  submissions: Submission[];
  unassigned?: string[];
  extensions: Extension[];
  gradebook?: Gradebook;
  /** What a regrade starts from. */
  earlier?: Results;
  /** The results that are in the output folder now. */
  saved?: Results;
}

const NEED_A_GRADEBOOK = ["column", "idColumn", "commentColumn", "timeColumn", "confirm"] as const;
const REASONS_SHOWN = 10;

function bytesOf(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: unknown) => Promise.reject(cannotOpen(file, error)));
}

async function textOf(file: string): Promise<string> {
  return decodeText(await bytesOf(file), file);
}

function ofLab(lab: Lab, results: Results, file: string, advice: string): Results {
  if (results.lab.id === lab.id) return results;
  throw new InputError(`${file} holds the results of another lab, “${results.lab.title}”. ${advice}`);
}

/** Undefined when the input is students' work. A hand-in can be JSON too. */
async function savedResultAt(input: string): Promise<Results | undefined> {
  if (!/\.json$/i.test(input) || (await stat(input).catch(() => undefined))?.isDirectory()) return undefined;
  const text = await textOf(input);
  const isResult = /results/i.test(basename(input)) || /"format":\s*"stepwise-results"/.test(text);
  return isResult ? readResults(text, input) : undefined;
}

/** The reports may be in a folder inside the input, and are nobody's work. */
async function filesToGrade(input: string, out: string): Promise<InputFile[]> {
  const files = await inputFilesAt(input);
  if (!existsSync(out)) return files;
  const root = await realpath(input);
  const inside = relative(root, await realpath(out)).replaceAll(sep, "/");
  if (inside === "") throw new UsageError(`${out} holds the students' work. Give --out a folder of its own.`);
  return files.filter(({ path }) => !path.startsWith(`${basename(root)}/${inside}/`));
}

async function gradebookOf(options: GradeOptions): Promise<Gradebook | undefined> {
  const { gradebook } = options;
  if (gradebook !== undefined) return readGradebook(await bytesOf(gradebook), gradebook);
  const stray = NEED_A_GRADEBOOK.find((name) => options[name] !== undefined);
  if (stray) throw new UsageError(`--${stray.replace("Column", "-column")} needs --gradebook.`);
  return undefined;
}

export async function readInputs(
  lab: Lab,
  packs: ReadonlyMap<string, Pack>,
  input: string,
  options: GradeOptions,
): Promise<Inputs> {
  const gradebook = await gradebookOf(options);
  const extensions = options.extensions
    ? extensionsFrom(
        basename(options.extensions),
        readExtensions(await textOf(options.extensions), options.extensions),
      )
    : [];
  const file = join(options.out, RESULTS_FILE);
  const saved = existsSync(file)
    ? ofLab(lab, readResults(await textOf(file), file), file, "Give --out another folder.")
    : undefined;

  const given = await savedResultAt(input);
  if (given) {
    const earlier = ofLab(lab, given, input, "Grade it with that lab.");
    return { submissions: [], extensions, gradebook, earlier, saved };
  }
  const files = await filesToGrade(input, options.out);
  const { submissions, unassigned } = await readSubmissions(files, lab, packs, {
    usernames: gradebook?.usernames,
    isAnonymous: gradebook && isBlindWorksheet(gradebook),
  });
  if (submissions.length === 0)
    throw new InputError(
      [`${input}: No student's work was found in it.`, ...unassigned.slice(0, REASONS_SHOWN)].join("\n  "),
    );
  return { submissions, unassigned, extensions, gradebook, earlier: saved, saved };
}
