import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../core/base/inputError.ts";
import { EXIT, UsageError } from "./shared/exit.ts";
import { harmless } from "./shared/terminal.ts";

const program = new Command("stepwise")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.ts")).serveCommand],
  ["site", async () => (await import("./site.ts")).siteCommand],
  ["list", async () => (await import("./list.ts")).listCommand],
  ["run", async () => (await import("./run.ts")).runCommand],
  ["check", async () => (await import("./check.ts")).checkCommand],
  ["start", async () => (await import("./start.ts")).startCommand],
  ["handin", async () => (await import("./handin.ts")).handInCommand],
  ["grade", async () => (await import("./grade.ts")).gradeCommand],
  ["new", async () => (await import("./new.ts")).newCommand],
  ["verify", async () => (await import("./verify.ts")).verifyCommand],
  ["export", async () => (await import("./export.ts")).exportCommand],
  ["classroom", async () => (await import("./classroom.ts")).classroomCommand],
]);

// Loading every command takes longer than checking a file, and only the help needs them all.
const named = COMMANDS.get(process.argv[2] ?? "");
for (const load of named ? [named] : COMMANDS.values())
  program.addCommand((await load()).copyInheritedSettings(program));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit(process.exitCode));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError || error instanceof InputError) console.error(harmless(error.message));
  else if (!(error instanceof CommanderError)) console.error("Stepwise itself went wrong:", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.success : EXIT.fault;
}
