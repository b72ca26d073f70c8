import { Command, InvalidArgumentError } from "commander";
import type { ClassroomOptions } from "./classroom/settings.ts";
import {
  exercisesOption,
  MOST_WORKERS,
  portOption,
  privateOption,
  wholeNumberUpTo,
} from "./shared/options.ts";

function publicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    url.href !== url.origin + url.pathname ||
    /;|\/\//.test(url.pathname)
  )
    throw new InvalidArgumentError("It must be a plain address, such as https://cs.example.edu/stepwise/.");
  return new URL(url.href.replace(/\/?$/, "/"));
}

function host(text: string): string {
  // Node takes an empty host, as from a variable that is not set, to mean every address.
  if (/^[\w.:%-]+$/.test(text)) return text;
  throw new InvalidArgumentError("It must be an address of this computer, or 0.0.0.0 for all of them.");
}

export const classroomCommand: Command = new Command("classroom")
  .description("serve the site with accounts, hand-ins and a live grid")
  .configureHelp({ showGlobalOptions: true })
  .addOption(portOption())
  .option("--host <address>", "where to listen; 0.0.0.0 lets other computers in", host, "127.0.0.1")
  .option("--data <dir>", "the folder for the database, unless DATABASE_URL is set", "stepwise-classroom")
  .option("--url <address>", "the address that people use, when behind a proxy", publicUrl)
  .option(
    "--workers <n>",
    "files to grade at once; by default one for each core, up to 4; 0 for none",
    wholeNumberUpTo(MOST_WORKERS),
  )
  .option("--grader-only", "grade what other servers store in DATABASE_URL, and serve nothing")
  .addOption(exercisesOption())
  .addOption(privateOption())
  .action(async (options: ClassroomOptions) => {
    if (options.graderOnly) return (await import("./classroom/grader.ts")).gradeAlone(options);
    const { serveClassroom } = await import("./classroom/serve.ts");
    await serveClassroom(options);
  });

const UPKEEP = [
  ["backup <file>", "copy all the data to a new file, even while the server runs", "backUpTo"],
  ["restore <file>", "fill a new folder or an empty database from a backup", "restoreFrom"],
  [
    "reset <name>",
    "print a link at which an instructor or assistant chooses a new password",
    "printResetLink",
  ],
] as const;

for (const [usage, description, action] of UPKEEP) {
  classroomCommand
    .command(usage)
    .description(description)
    .exitOverride()
    .action(async (argument: string) => {
      const upkeep = await import("./classroom/upkeep.ts");
      await upkeep[action](argument, classroomCommand.opts<ClassroomOptions>());
    });
}
