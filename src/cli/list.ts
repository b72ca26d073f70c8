import { Command } from "commander";
import { loadCatalogue } from "./catalogue.ts";
import { type ExercisesOption, exercisesOption } from "./options.ts";

async function list(options: ExercisesOption & { json?: true }): Promise<void> {
  const exercises = [...(await loadCatalogue(options)).values()].map(({ id, title }) => ({ id, title }));
  if (options.json) return console.log(JSON.stringify({ exercises, labs: [] }));
  const width = Math.max(...exercises.map(({ id }) => id.length));
  for (const { id, title } of exercises) console.log(`${id.padEnd(width)}  ${title}`);
}

export const listCommand: Command = new Command("list")
  .description("list the exercises")
  .option("--json", "print JSON")
  .addOption(exercisesOption())
  .action(list);
