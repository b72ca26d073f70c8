import { Command } from "commander";
import { loadPacks } from "../node/packs.ts";
import { EXERCISES_DIR } from "../node/paths.ts";
import { verify } from "../packs/verify.ts";
import { findPack } from "./catalogue.ts";
import { EXIT, UsageError } from "./exit.ts";
import { type ExercisesOption, exercisesOption } from "./options.ts";
import { withPool } from "./pool.ts";

const PROGRAMS_PER_EXERCISE = 8;

async function verifyFolder(id: string | undefined, { exercises }: ExercisesOption): Promise<void> {
  const { buildFolder } = await import("../node/buildFolder.ts");
  const root = exercises ?? EXERCISES_DIR;
  const { folder, packs } = await buildFolder(root, exercises ? await loadPacks() : undefined);
  if (packs.size === 0)
    throw new UsageError(`${root}: It holds no exercise. Each is a folder with a task.md.`);
  const course = [...packs.values()].filter((pack) => id === undefined || pack.id.startsWith(`${id}/`));
  const chosen = course.length > 0 ? course : [findPack(packs, id ?? "")];

  await withPool(chosen.length * PROGRAMS_PER_EXERCISE, async (submit) => {
    for (const pack of chosen) {
      const samples = await folder.samples(pack.id);
      const problems = await verify(
        pack,
        samples,
        async (source) => (await submit({ pack, source, review: false })).report,
      );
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
  .addOption(exercisesOption())
  .action(verifyFolder);
