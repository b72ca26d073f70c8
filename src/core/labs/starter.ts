/** The folder for a student with their own editor. The lab page zips it, and `stepwise start` writes it. */

import { InputError } from "../base/inputError.ts";
import { counted, listed } from "../base/words.ts";
import { answerFormOf, nounOf } from "../exercises/answer.ts";
import { withInlinePacks } from "../exercises/inline/pack.ts";
import { declarationsOf, draftIdOf, extensionOf, type Pack } from "../exercises/pack.ts";
import { COMPILER_OPTIONS, GLOBALS } from "../feedback/environment.ts";
import { attachmentsOf } from "./attachments.ts";
import { dueInWords } from "./deadline.ts";
import type { Lab } from "./lab.ts";
import { howToPlan, planHeading } from "./planTask.ts";
import { howMarked } from "./points.ts";
import { writeLab } from "./writeLab.ts";

export const LAB_FILE = "lab.yaml";

const TSCONFIG = { compilerOptions: COMPILER_OPTIONS, include: ["*.ts"] };
const WHERE_TO_WRITE = /^Write your \w+ in `([a-z0-9-]+\.\w+)`/m;

const stemOf = (exerciseId: string): string => exerciseId.replaceAll("/", "-");

export function taskFileOf(exerciseId: string): string {
  return `tasks/${stemOf(exerciseId)}.md`;
}

/** `wheel/is-vowel` is written in `wheel-is-vowel.ts`. A design is written in its game's file. */
export function fileNameOf(pack: Pack): string {
  return stemOf(draftIdOf(pack)) + extensionOf(pack);
}

/** The file of an exercise whose pack is not at hand, going by the text of its `taskFileOf`. */
export function fileNamedIn(taskPage: string, exerciseId: string): string {
  return WHERE_TO_WRITE.exec(taskPage)?.[1] ?? `${stemOf(exerciseId)}.ts`;
}

/** What a pack's file holds at first. */
export function starterTextOf(pack: Pack): string {
  return (pack.kind === "plan" ? planHeading(taskFileOf(pack.id)) : "") + pack.starter;
}

function taskPage(pack: Pack, labPacks: readonly Pack[]): string {
  const { id, title, helpers } = pack;
  const file = fileNameOf(pack);
  const partner = labPacks.find((other) => other !== pack && fileNameOf(other) === file);
  const sections = [
    `# ${title}`,
    `Write your ${nounOf(answerFormOf(pack))} in \`${file}\`.${partner ? ` “${partner.title}” uses the same file. Keep your numbered steps and your examples in it as you write the code.` : ""}`,
    attachmentsOf(pack, stemOf(id)).task,
    pack.kind === "plan"
      ? howToPlan(pack.deck)
      : helpers.length > 0 && `## Ready for you to call\n\n\`\`\`ts\n${declarationsOf(helpers)}\n\`\`\``,
    "## Try it",
    `\`\`\`sh
stepwise run ${file}${pack.kind === "plan" || helpers.length > 0 ? ` --exercise ${id}` : ""}
stepwise check ${id} ${file}
\`\`\``,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function readme(lab: Lab, packOf: (id: string) => Pack): string {
  const packs = lab.exercises.map(({ id }) => packOf(id));
  const endings = [...new Set(packs.map((pack) => `\`${extensionOf(pack)}\``))];
  const exercises = lab.exercises.map(
    ({ id, points }, index) =>
      `${index + 1}. [${packOf(id).title}](${taskFileOf(id)}), in \`${fileNameOf(packOf(id))}\`: ${counted(points, "point")}`,
  );
  const sections = [
    `# ${lab.title}`,
    lab.due && `Due on ${dueInWords(lab.due)}.`,
    lab.instructions.trim(),
    lab.lessons.length > 0 && `Lessons to read first: ${lab.lessons.join(", ")}.`,
    "## Exercises",
    exercises.join("\n"),
    "## Marks",
    howMarked(lab, packs.map(answerFormOf)).join(" "),
    "## Check and hand in",
    "In this folder, `stepwise check` tests every exercise and adds up your points. `stepwise handin` packs your work into one file. You still have to upload that file.",
    `If you do not have the \`stepwise\` command, or it does not know your instructor's own exercises, paste your work into the lab's page to check it. You can upload your ${listed(endings)} files as they are. Keep their names.`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** The text of each file, by its path. */
export function starterFiles(lab: Lab, packs: ReadonlyMap<string, Pack>): Record<string, string> {
  const available = withInlinePacks(lab, packs);
  function packOf(id: string): Pack {
    const pack = available.get(id);
    if (!pack) throw new InputError(`There is no exercise called ${id}.`);
    return pack;
  }

  const used = lab.exercises.map(({ id }) => packOf(id));
  const helpers = new Map(used.flatMap((pack) => pack.helpers).map((helper) => [helper.id, helper]));
  const files: Record<string, string> = {
    "README.md": readme(lab, packOf),
    [LAB_FILE]: writeLab(lab),
    "tsconfig.json": `${JSON.stringify(TSCONFIG, null, 2)}\n`,
    "stepwise.d.ts": `// For your editor. Each task says which of the helpers its exercise may call.\n${GLOBALS}\n${declarationsOf([...helpers.values()])}\n`,
  };
  for (const [index, pack] of used.entries()) {
    const [file, taskFile] = [fileNameOf(pack), taskFileOf(pack.id)];
    const owner = used.slice(0, index).find((other) => fileNameOf(other) === file);
    const isTaken = owner && draftIdOf(owner) !== draftIdOf(pack);
    if (isTaken || taskFile in files)
      throw new InputError(
        `Two exercises would share the file ${isTaken ? file : taskFile}. Rename ${pack.id}.`,
      );
    files[file] = starterTextOf(pack);
    files[taskFile] = taskPage(pack, used);
  }
  return files;
}

/** The bytes of all the `starterFiles`, and of the pictures and text files that the tasks link to. */
export function starterFolder(
  lab: Lab,
  packs: ReadonlyMap<string, Pack>,
): [path: string, bytes: Uint8Array][] {
  const folder = new Map<string, Uint8Array>();
  for (const [path, text] of Object.entries(starterFiles(lab, packs)))
    folder.set(path, new TextEncoder().encode(text));
  for (const pack of lab.exercises.flatMap(({ id }) => packs.get(id) ?? []))
    for (const [path, bytes] of Object.entries(attachmentsOf(pack, stemOf(pack.id)).files))
      folder.set(`tasks/${path}`, bytes);
  return [...folder];
}
