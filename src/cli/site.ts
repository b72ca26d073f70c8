import { Command } from "commander";
import { cannotWrite } from "./shared/exit.ts";
import { loadInstructorSite, printAddedContent } from "./shared/instructorSite.ts";
import { type ExercisesOption, exercisesOption } from "./shared/options.ts";
import { checkSiteFolder, writeSiteFolder } from "./site/folder.ts";

async function site(folder: string, options: ExercisesOption): Promise<void> {
  checkSiteFolder(folder, options.exercises);
  const { files, list } = await loadInstructorSite(options);
  // Without this file, GitHub Pages leaves out `_astro/`.
  const added = new Map([...files, [".nojekyll", ""]]);
  const count = await writeSiteFolder(folder, added).catch(cannotWrite(folder));
  console.log(`Wrote the site to ${folder} (${count} files). Put it on any static host, under any path.`);
  printAddedContent(list);
}

export const siteCommand: Command = new Command("site")
  .description("write a static site, with your own exercises and labs in it")
  .argument("<dir>", "a new folder, or one that this command wrote before")
  .addOption(exercisesOption())
  .action(site);
