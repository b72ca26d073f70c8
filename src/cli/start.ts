import { join, resolve } from "node:path";
import { Command } from "commander";
import { counted } from "../core/base/words.ts";
import { LAB_FILE, starterFolder } from "../core/labs/starter.ts";
import { writeLab } from "../core/labs/writeLab.ts";
import { readLabFile } from "../node/labs.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { UsageError } from "./shared/exit.ts";
import { findLab } from "./shared/findLab.ts";
import { type ExercisesOption, exercisesOption } from "./shared/options.ts";
import { harmless } from "./shared/terminal.ts";
import { writeIfNew } from "./shared/writeIfNew.ts";

async function start(which: string, given: string | undefined, options: ExercisesOption): Promise<void> {
  const packs = await loadCatalogue(options);
  const lab = await findLab(which, packs, options);
  const folder = given ?? lab.id;
  const labPath = join(folder, LAB_FILE);
  const there = await readLabFile(labPath, packs);
  if (there && there.id !== lab.id)
    throw new UsageError(
      `${folder} already holds another lab, "${there.title}". Give a new folder after the lab's name.`,
    );

  const files = starterFolder(lab, packs);
  let written = 0;
  for (const [path, bytes] of files) if (await writeIfNew(join(folder, path), bytes)) written++;

  const untouched = files.length - written;
  const lines = [
    `"${lab.title}" is ready in ${resolve(folder)}, with ${counted(lab.exercises.length, "exercise")}.`,
    untouched > 0 && `Added ${counted(written, "file")}, and left the ${untouched} already there untouched.`,
    there &&
      writeLab(there) !== writeLab(lab) &&
      `The lab has changed since you started. To update it, delete ${LAB_FILE}, README.md and stepwise.d.ts there, and run this again.`,
    "\nRead README.md first. Then, in that folder:",
    "  stepwise check    tests your work and adds up your points",
    "  stepwise handin   packs it into one file for you to upload",
  ];
  console.log(harmless(lines.filter(Boolean).join("\n")));
}

export const startCommand: Command = new Command("start")
  .description("set out a lab's tasks and starters in a folder; it never overwrites a file")
  .argument("<lab>", "a lab's id, its YAML file, or its link in quotes")
  .argument("[dir]", "the folder; by default a new one named after the lab")
  .addOption(exercisesOption())
  .action(start);
