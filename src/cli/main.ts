import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../labs/lab.ts";
import { AuthorError } from "../packs/task.ts";
import { checkCommand } from "./check.ts";
import { classroomCommand } from "./classroom.ts";
import { EXIT, UsageError } from "./exit.ts";
import { exportCommand } from "./export.ts";
import { gradeCommand } from "./grade.ts";
import { handInCommand } from "./handin.ts";
import { listCommand } from "./list.ts";
import { newCommand } from "./new.ts";
import { runCommand } from "./run.ts";
import { serveCommand } from "./serve.ts";
import { siteCommand } from "./site.ts";
import { startCommand } from "./start.ts";
import { harmless } from "./terminal.ts";
import { verifyCommand } from "./verify.ts";
import "./tuning.ts";

const program = new Command("stepwise")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

for (const command of [
  serveCommand,
  siteCommand,
  listCommand,
  runCommand,
  checkCommand,
  startCommand,
  handInCommand,
  gradeCommand,
  newCommand,
  verifyCommand,
  exportCommand,
  classroomCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit(process.exitCode));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof AuthorError || error instanceof InputError)
    console.error(harmless(error.message));
  else if (!(error instanceof CommanderError)) console.error("Stepwise itself went wrong:", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.success : EXIT.fault;
}
