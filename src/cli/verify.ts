import { Command } from "commander";
import { exercisesOption, privateOption } from "./shared/options.ts";
import type { VerifyOptions } from "./verify/exercises.ts";

export const verifyCommand: Command = new Command("verify")
  .description("prove that checks pass the solution and right/, and fail the starter and wrong/")
  .argument("[id]", "one exercise, or one course; all of them by default")
  .option("--record", "first record how each wrong program fails, so that its cause can be named")
  .addOption(exercisesOption())
  .addOption(privateOption())
  .action(async (id: string | undefined, options: VerifyOptions) => {
    const { verifyExercises } = await import("./verify/exercises.ts");
    await verifyExercises(id, options);
  });
