import { Command } from "commander";
import type { Report } from "../checks/report.ts";
import { loadPacks } from "../node/packs.ts";
import { EXERCISES_DIR } from "../node/paths.ts";
import { record, verify } from "../packs/verify.ts";
import { findPack } from "./catalogue.ts";
import { EXIT, UsageError } from "./exit.ts";
import { type ExercisesOption, exercisesOption } from "./options.ts";
import { withPool } from "./pool.ts";
import type { Findings } from "./worker.ts";

const PROGRAMS_PER_EXERCISE = 8;

async function verifyFolder(
  id: string | undefined,
  options: ExercisesOption & { record?: true },
): Promise<void> {
  const { exercises } = options;
  const { buildFolder } = await import("../node/buildFolder.ts");
  const root = exercises ?? EXERCISES_DIR;
  const { folder, packs } = await buildFolder(root, exercises ? await loadPacks() : undefined);
  if (packs.size === 0)
    throw new UsageError(`${root}: It holds no exercise. Each is a folder with a task.md.`);
  const course = [...packs.values()].filter((pack) => id === undefined || pack.id.startsWith(`${id}/`));
  const chosen = course.length > 0 ? course : [findPack(packs, id ?? "")];

  await withPool(chosen.length * PROGRAMS_PER_EXERCISE, async (submit) => {
    for (const pack of chosen) {
      const reports = new Map<string, Promise<Findings>>();
      const check = async (source: string): Promise<Report> => {
        const findings = reports.get(source) ?? submit({ pack, source, review: false });
        reports.set(source, findings);
        return (await findings).report;
      };
      const samples = await folder.samples(pack.id);
      if (options.record) {
        samples.recorded = await record(samples, check);
        await folder.saveRecorded(pack.id, samples.recorded);
      }
      const problems = await verify(pack, samples, check);
      const counts = `${samples.right.length} right, ${samples.wrong.length} wrong`;
      console.log(`${problems.length === 0 ? "ok  " : "FAIL"}  ${pack.id} (${counts})`);
      for (const problem of problems) console.log(problem.replace(/^/gm, "      "));
      if (problems.length > 0) process.exitCode = EXIT.notPassed;
    }
  });
}

export const verifyCommand: Command = new Command("verify")
  .description("prove that checks pass the solution and right/, and fail the starter and wrong/")
  .argument("[id]", "one exercise, or one course; all of them by default")
  .option("--record", "first record how each wrong program fails, so that its cause can be named")
  .addOption(exercisesOption())
  .action(verifyFolder);
