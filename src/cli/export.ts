import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Argument, Command } from "commander";
import { messageOf } from "../core/base/messageOf.ts";
import { withInlinePacks } from "../core/exercises/inline/pack.ts";
import { unusedInlineTests } from "../core/exercises/inline/privateTests.ts";
import { expectGradable } from "../core/exercises/inline/warnings.ts";
import type { LabPack } from "../core/exercises/pack.ts";
import { withPool } from "../node/pool/pool.ts";
import { flawOf } from "../node/pool/soundChecks.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { UsageError } from "./shared/exit.ts";
import { findLab } from "./shared/findLab.ts";
import { type CatalogueOptions, exercisesOption, privateOption } from "./shared/options.ts";

/** Flawed checks are better found now than after a class has handed in. */
async function refuseFlawed(packs: readonly LabPack[]): Promise<void> {
  const added = packs.filter((pack) => pack.origins);
  if (added.length === 0) return;
  await withPool(added.length, async (submit) => {
    for (const pack of added) {
      const flaw = await flawOf(pack, submit);
      if (flaw !== undefined) throw new UsageError(`${flaw}\nNo autograder was written.`);
    }
  });
}

async function exportLab(
  _to: string,
  name: string,
  options: CatalogueOptions & { out: string },
): Promise<void> {
  const packs = await loadCatalogue(options);
  const lab = await findLab(name, packs, options);
  if (lab.own)
    await withPool(1, (submit) =>
      expectGradable(lab, async (pack, source) => (await submit({ pack, source, review: false })).report),
    );
  const available = withInlinePacks(lab, packs);
  await refuseFlawed(lab.exercises.flatMap(({ id }) => available.get(id) ?? []));
  const { autograderZip } = await import("../node/gradescope/zip.ts");
  const zip = autograderZip(lab, packs);
  try {
    await mkdir(dirname(options.out), { recursive: true });
    await writeFile(options.out, zip);
  } catch (error) {
    throw new UsageError(`${options.out} could not be written. ${messageOf(error)}`);
  }
  const points = lab.exercises.reduce((sum, exercise) => sum + exercise.points, 0);
  console.log(`Wrote ${options.out}. In Gradescope, make a programming assignment worth ${points} points,`);
  console.log("and upload it under Configure Autograder.");
  for (const file of unusedInlineTests(lab, packs))
    console.log(`${file} was left out, since it names no exercise of this lab.`);
}

export const exportCommand: Command = new Command("export")
  .description("write a lab's autograder zip for Gradescope")
  .addArgument(new Argument("<to>", "where it is for").choices(["gradescope"]))
  .argument("<lab>", "a lab's id, file or link")
  .option("--out <file>", "the zip to write", "autograder.zip")
  .addOption(exercisesOption())
  .addOption(privateOption())
  .action(exportLab);
