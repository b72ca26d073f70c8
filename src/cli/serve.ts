import { Command } from "commander";
import { SITE_DIR } from "../node/paths.ts";
import { serveSite } from "../node/server.ts";
import { loadInstructorSite, printAddedContent } from "./shared/instructorSite.ts";
import { type ExercisesOption, exercisesOption, portOption } from "./shared/options.ts";

async function serve({ port, exercises }: ExercisesOption & { port: number }): Promise<void> {
  const { files, list } = await loadInstructorSite({ exercises });
  const { url } = await serveSite(SITE_DIR, port, files);
  console.log(`Stepwise is at ${url} (Ctrl+C stops it)`);
  printAddedContent(list);
  if (exercises !== undefined) console.log(`\nAfter a change in ${exercises}, start this again.`);
}

export const serveCommand: Command = new Command("serve")
  .description("serve the site on this computer")
  .addOption(portOption())
  .addOption(exercisesOption())
  .action(serve);
