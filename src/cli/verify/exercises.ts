import { existsSync } from "node:fs";
import { join } from "node:path";
import { memoize } from "../../core/base/memoize.ts";
import { misfitIn, sideEffectIn } from "../../core/exercises/calls.ts";
import type { Catalogue } from "../../core/exercises/inline/privateTests.ts";
import { leaksIn } from "../../core/exercises/leaks.ts";
import { unusedPatternsIn } from "../../core/exercises/mistakes.ts";
import { declarationsOf, type Pack, type SolvedPack } from "../../core/exercises/pack.ts";
import type { Samples } from "../../core/exercises/samples.ts";
import { publicPack } from "../../core/exercises/seal.ts";
import {
  type Check,
  fingerprintSamples,
  outdatedIn,
  shortagesIn,
  verify,
  verifySealed,
} from "../../core/exercises/verify.ts";
import type { Lab } from "../../core/labs/lab.ts";
import { checksTypeChecker, TYPES_FOLDER, writeAuthorTypes } from "../../node/authorTypes.ts";
import { buildFolder } from "../../node/buildFolder.ts";
import { type ExerciseFolder, openExerciseFolder } from "../../node/exerciseFiles.ts";
import { loadLabs } from "../../node/labs.ts";
import { loadPacks } from "../../node/packs.ts";
import { EXERCISES_DIR } from "../../node/paths.ts";
import { type Submit, withPool } from "../../node/pool/pool.ts";
import { loadTools } from "../../node/tools.ts";
import { loadTypeChecker } from "../../node/typeChecker.ts";
import { findPack, withPrivate } from "../shared/catalogue.ts";
import { UsageError } from "../shared/exit.ts";
import type { CatalogueOptions } from "../shared/options.ts";
import { cardProblems } from "./cards.ts";
import { verifyInlineTests } from "./inlineTests.ts";
import { printResult } from "./printResult.ts";

export interface VerifyOptions extends CatalogueOptions {
  record?: true;
}

const PROGRAMS_PER_EXERCISE = 8;

function checkWith(submit: Submit, pack: Pack): Check {
  return memoize(async (source) => (await submit({ pack, source, review: false })).report);
}

async function sealProblems(submit: Submit, pack: SolvedPack, samples: Samples): Promise<string[]> {
  const forStudents = publicPack(pack, (await loadTools()).recorder());
  const live = checkWith(submit, { ...pack, privateChecks: undefined });
  return verifySealed(pack, samples, live, checkWith(submit, forStudents));
}

/** Problems in how sound checks call the function. A side effect is named only beside trouble that it may explain. */
async function callProblems(pack: SolvedPack, hasTrouble: boolean): Promise<string[]> {
  if (pack.kind !== "function") return [];
  const record = (await loadTools()).recorder();
  const types = await loadTypeChecker();
  const { checks, privateChecks, solution } = pack.origins ?? {};
  const open = record({ ...pack, privateChecks: undefined });
  const misfit = misfitIn(pack, open, types);
  const found = [
    [checks?.file, misfit],
    [privateChecks?.file, !misfit && privateChecks && misfitIn(pack, record(pack), types)],
    [solution, hasTrouble && sideEffectIn(pack, open)],
  ];
  return found.flatMap(([file = pack.id, problem]) => (problem ? `${file}: ${problem}` : []));
}

async function typeErrorFinder(packs: readonly SolvedPack[]): Promise<(pack: SolvedPack) => string[]> {
  const filesOf = ({ origins }: Pack): string[] =>
    [origins?.checks, origins?.privateChecks].flatMap((origin) => origin?.file ?? []);
  const inChecks = checksTypeChecker(packs.flatMap(filesOf));
  const types = await loadTypeChecker();
  return (pack) => [
    ...filesOf(pack).flatMap(inChecks),
    ...(pack.kind === "plan" ? [] : types.typeErrors(pack.solution.source, declarationsOf(pack.helpers))).map(
      ({ line, message }) => `${pack.origins?.solution ?? pack.id}:${line}: ${message}`,
    ),
  ];
}

/** The exercises of the folder in hand, and any others that have private tests. */
async function exercisesFor(
  options: VerifyOptions,
): Promise<{ folder: ExerciseFolder; packs: Map<string, SolvedPack>; all: Catalogue; labs: Lab[] }> {
  const { exercises } = options;
  const shipped = exercises === undefined ? new Map<string, SolvedPack>() : await loadPacks();
  const { folder, packs: built } = await buildFolder(exercises ?? EXERCISES_DIR, shipped);
  const all = await withPrivate(new Map([...shipped, ...built]), options);
  const isWanted = ({ id, privateChecks }: Pack): boolean =>
    privateChecks !== undefined || (built.has(id) && (exercises !== undefined || !options.private));
  const packs = new Map([...all].filter(([, pack]) => isWanted(pack)));
  if (packs.size === 0 && Object.keys(all.inlineTests ?? {}).length === 0)
    throw new UsageError(`${exercises}: It holds no exercise. Each is a folder with a task.md.`);
  if (exercises === undefined) return { folder, packs, all, labs: [] };

  const labs = await loadLabs(all, exercises);
  // A folder that cannot be written to can still be verified.
  if (existsSync(join(exercises, TYPES_FOLDER)))
    await writeAuthorTypes(exercises, [...built.values()]).catch(() => {});
  return { folder, packs, all, labs };
}

export async function verifyExercises(id: string | undefined, options: VerifyOptions): Promise<void> {
  const { folder, packs, all, labs } = await exercisesFor(options);
  const inlineCount = await verifyInlineTests(all, labs, id);
  const shippedFolder = await openExerciseFolder(EXERCISES_DIR, (await loadTools()).esbuild);
  const course = [...packs.values()].filter((pack) => id === undefined || pack.id.startsWith(`${id}/`));
  const isNamed = id !== undefined && packs.has(id);
  if (course.length === 0 && inlineCount > 0 && !isNamed) return;
  const chosen = course.length > 0 || id === undefined ? course : [findPack(packs, id)];
  const typeErrorsIn = await typeErrorFinder(chosen);

  await withPool(chosen.length * PROGRAMS_PER_EXERCISE, async (submit) => {
    for (const pack of chosen) {
      const isInFolder = folder.ids.includes(pack.id);
      const check = checkWith(submit, pack);
      const samples = await (isInFolder ? folder : shippedFolder).samples(pack.id);
      if (options.record && isInFolder) {
        samples.recorded = await fingerprintSamples(samples, check);
        await folder.saveRecorded(pack.id, samples.recorded);
      }
      const problems = await verify(pack, samples, check);
      if ((await check(pack.solution.source)).verdict === "pass")
        problems.unshift(...(await callProblems(pack, problems.length > 0)));
      const isSealed = pack.solution.kind === "sealed";
      if (isSealed && problems.length === 0) problems.push(...(await sealProblems(submit, pack, samples)));
      problems.unshift(...typeErrorsIn(pack), ...(await cardProblems(pack, folder, await loadTypeChecker())));
      const remarks = isSealed ? leaksIn(pack, samples.folder).map((leak) => `Warning: ${leak}`) : [];
      remarks.push(...unusedPatternsIn(samples, pack.mistakes));
      // A new release can outdate an instructor's records, which must not fail a folder that has not changed.
      const outdated = await outdatedIn(samples, check);
      if (options.exercises !== undefined) remarks.push(...outdated.map((line) => `Warning: ${line}`));
      if (options.exercises === undefined) problems.push(...outdated, ...shortagesIn(samples));
      else if (shortagesIn(samples).length > 0)
        remarks.push(
          `Advice: More ${pack.kind === "plan" ? "plans" : "programs"} in right/ and wrong/ would prove more. Aim for 3 and 5.`,
        );

      const facts = [
        `${samples.right.length} right, ${samples.wrong.length} wrong`,
        isSealed && "sealed",
        pack.privateChecks && "with private tests",
      ];
      printResult(pack.id, { summary: facts.filter(Boolean).join(", "), problems, remarks });
    }
  });
}
