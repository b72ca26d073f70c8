import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Command } from "commander";
import { decodeText } from "../core/base/text.ts";
import { ENGINE_VERSION } from "../core/base/version.ts";
import { counted } from "../core/base/words.ts";
import { type HandIn, LONGEST_NAME, readHandIn, writeHandIn } from "../core/labs/handIn.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { cannotWrite, UsageError } from "./shared/exit.ts";
import { labelOf, readLabFolder } from "./shared/labFolder.ts";
import { type ExercisesOption, exercisesOption } from "./shared/options.ts";
import { harmless } from "./shared/terminal.ts";

async function askName(): Promise<string> {
  if (!process.stdin.isTTY) return "";
  const prompt = "Your full name, as your teacher knows it: ";
  const reader = createInterface({ input: process.stdin, output: process.stdout, prompt });
  try {
    reader.prompt();
    for await (const line of reader) {
      if (line.trim() !== "") return line;
      reader.prompt();
    }
    return "";
  } finally {
    reader.close();
  }
}

/** A file of the same name may have come from the lab's page, with work that this folder lacks. Gives where it went. */
async function setAsideEarlier(path: string, work: HandIn["work"]): Promise<string | undefined> {
  if (!existsSync(path)) return undefined;
  const earlier = await readFile(path)
    .then((bytes) => readHandIn(decodeText(bytes)))
    .catch(() => undefined);
  if (earlier && Object.keys(earlier.work).every((id) => id in work)) return undefined;
  for (let copy = 1; ; copy++) {
    const aside = path.replace(/\.json$/, `-old-${copy}.json`);
    if (existsSync(aside)) continue;
    await rename(path, aside).catch(cannotWrite(aside));
    return aside;
  }
}

async function handIn(folder: string, options: ExercisesOption & { name?: string }): Promise<void> {
  const { lab, files } = await readLabFolder(folder, await loadCatalogue(options));
  const name = (options.name ?? (await askName())).trim();
  if (name === "") throw new UsageError('A hand-in needs your name. Add it like this: --name "Nia Okafor"');
  if (name.length > LONGEST_NAME) throw new UsageError(`A name can have ${LONGEST_NAME} characters at most.`);

  const work: HandIn["work"] = {};
  const missing: string[] = [];
  for (const entry of files) {
    const { exercise, pack, source, started } = entry;
    if ("problem" in source) missing.push(`  ${labelOf(entry)}: ${source.problem.message}`);
    else if (!started) missing.push(`  ${labelOf(entry)}: Not started.`);
    else work[exercise.id] = { source: source.text, packHash: pack?.hash ?? "" };
  }
  const { fileName, text } = writeHandIn({ lab, name, engine: ENGINE_VERSION, work });
  const path = join(folder, fileName);
  const aside = await setAsideEarlier(path, work);
  await writeFile(path, text).catch(cannotWrite(path));

  const unknown = files.filter(({ exercise, pack }) => !pack && work[exercise.id]);
  const unseen = [...new Set(unknown.map(({ file }) => file))];
  const lines = [
    `Packed ${Object.keys(work).length} of ${counted(files.length, "exercise")} for ${name} in:\n  ${resolve(path)}`,
    aside && `The earlier file held work that this one does not, so it is kept as ${aside}.`,
    missing.length > 0 && `These are missing, and earn 0:\n${missing.join("\n")}`,
    unseen.length > 0 &&
      `These are your instructor's own exercises, so they are packed as they stand, started or not:\n  ${unseen.join("\n  ")}`,
    "It is not handed in yet. You still have to upload that file where your teacher asked.",
  ];
  console.log(harmless(lines.filter(Boolean).join("\n\n")));
}

export const handInCommand: Command = new Command("handin")
  .description("pack a lab's folder into one file to upload")
  .argument("[dir]", "the lab's folder", ".")
  .option("--name <name>", "your full name; without this, it asks")
  .addOption(exercisesOption())
  .action(handIn);
