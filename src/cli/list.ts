import { Command } from "commander";
import { answerFormOf, FORM_WORDS } from "../core/exercises/answer.ts";
import { loadLabs } from "../node/labs.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { type ExercisesOption, exercisesOption } from "./shared/options.ts";

async function list(options: ExercisesOption & { json?: true }): Promise<void> {
  const packs = await loadCatalogue(options);
  const exercises = [...packs.values()].map(({ id, title }) => ({ id, title }));
  const labs = (await loadLabs(packs, options.exercises)).map(({ id, title }) => ({ id, title }));
  if (options.json) return console.log(JSON.stringify({ exercises, labs }));
  const width = Math.max(...exercises.map(({ id }) => id.length));
  const line = ({ id, title }: { id: string; title: string }): string => `  ${id.padEnd(width)}  ${title}`;
  const described = [...packs.values()].map((pack) => {
    const form = answerFormOf(pack);
    return line(pack) + (form ? ` (${FORM_WORDS[form.kind].toLowerCase()})` : "");
  });
  console.log(["Exercises", ...described, "", "Labs", ...labs.map(line)].join("\n"));
}

export const listCommand: Command = new Command("list")
  .description("list the exercises and labs")
  .option("--json", "print JSON")
  .addOption(exercisesOption())
  .action(list);
