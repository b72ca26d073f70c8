/** The folder for a student with their own editor. The lab page zips it, and `stepwise start` writes it. */

import { InputError } from "../base/inputError.ts";
import { counted } from "../base/words.ts";
import { withInlinePacks } from "../exercises/inline/pack.ts";
import { declarationsOf, type Pack } from "../exercises/pack.ts";
import { COMPILER_OPTIONS, GLOBALS } from "../feedback/environment.ts";
import { dueInWords } from "./deadline.ts";
import type { Lab } from "./lab.ts";
import { howMarked } from "./points.ts";
import { writeLab } from "./writeLab.ts";

export const LAB_FILE = "lab.yaml";

export type StarterPack = Pick<Pack, "id" | "title" | "task" | "starter" | "helpers">;

const TSCONFIG = { compilerOptions: COMPILER_OPTIONS, include: ["*.ts"] };

const stemOf = (exerciseId: string): string => exerciseId.replaceAll("/", "-");
const taskFileOf = (exerciseId: string): string => `tasks/${stemOf(exerciseId)}.md`;

/** `wheel/is-vowel` is written in `wheel-is-vowel.ts`. */
export function fileNameOf(exerciseId: string): string {
  return `${stemOf(exerciseId)}.ts`;
}

function taskPage({ id, title, task, helpers }: StarterPack): string {
  const ready = `## Ready for you to call\n\n\`\`\`ts\n${declarationsOf(helpers)}\n\`\`\`\n\n`;
  return `# ${title}

Write your code in \`${fileNameOf(id)}\`.

${task}

${helpers.length > 0 ? ready : ""}## Try it

\`\`\`sh
stepwise run ${fileNameOf(id)}${helpers.length > 0 ? ` --exercise ${id}` : ""}
stepwise check ${id} ${fileNameOf(id)}
\`\`\`
`;
}

function readme(lab: Lab, packOf: (id: string) => StarterPack): string {
  const exercises = lab.exercises.map(
    ({ id, points }, index) =>
      `${index + 1}. [${packOf(id).title}](${taskFileOf(id)}), in \`${fileNameOf(id)}\`: ${counted(points, "point")}`,
  );
  const sections = [
    `# ${lab.title}`,
    lab.due && `Due on ${dueInWords(lab.due)}.`,
    lab.instructions.trim(),
    lab.lessons.length > 0 && `Lessons to read first: ${lab.lessons.join(", ")}.`,
    "## Exercises",
    exercises.join("\n"),
    "## Marks",
    howMarked(lab).join(" "),
    "## Check and hand in",
    "In this folder, `stepwise check` tests every exercise and adds up your points. `stepwise handin` packs your work into one file. You still have to upload that file.",
    "If you do not have the `stepwise` command, or it does not know your instructor's own exercises, paste your code into the lab's page to check it. You can upload your `.ts` files as they are. Keep their names.",
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** The text of each file, by its path. */
export function starterFiles(lab: Lab, packs: ReadonlyMap<string, StarterPack>): Record<string, string> {
  const available = withInlinePacks(lab, packs);
  function packOf(id: string): StarterPack {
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
  for (const pack of used) {
    const fileName = fileNameOf(pack.id);
    if (fileName in files)
      throw new InputError(`Two exercises would share the file ${fileName}. Rename ${pack.id}.`);
    files[fileName] = pack.starter;
    files[taskFileOf(pack.id)] = taskPage(pack);
  }
  return files;
}
