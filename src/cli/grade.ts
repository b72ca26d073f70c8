import { Command } from "commander";
import type { GradeOptions } from "./grade/inputs.ts";
import { exercisesOption, MOST_WORKERS, privateOption, wholeNumberUpTo } from "./shared/options.ts";

export const gradeCommand: Command = new Command("grade")
  .description("grade a class's work, or grade it again")
  .argument("<lab>", "a lab's id, file or link")
  .argument("<input>", "the LMS's zip, a folder, or a results.json to grade again")
  .requiredOption("--out <dir>", "the folder for the grades and reports")
  .option("--extensions <file>", "students' own deadlines, as CSV or YAML")
  .option(
    "--workers <n>",
    "files to check at once; by default one for each core, up to 4",
    wholeNumberUpTo(MOST_WORKERS, 1),
  )
  .option("--gradebook <file>", "the LMS's own export, to be filled in")
  .option("--column <name>", "its column for this lab; by default the one with the lab's title")
  .option("--id-column <name>", 'its column of ids, such as Moodle\'s "Identifier" in another language')
  .option("--comment-column <name>", 'Moodle\'s "Feedback comments" in another language')
  .option("--time-column <name>", 'Moodle\'s "Last modified (submission)" in another language')
  .option(
    "--confirm <student=id>",
    "say which row a student's work goes in; repeat it for more students, or more rows",
    (match: string, earlier: string[] = []) => [...earlier, match],
  )
  .addOption(exercisesOption())
  .addOption(privateOption())
  .option("--no-private", "regrade without the private tests that the earlier results had")
  .action(async (lab: string, input: string, options: GradeOptions) => {
    const { gradeClass } = await import("./grade/gradeClass.ts");
    await gradeClass(lab, input, options);
  });
