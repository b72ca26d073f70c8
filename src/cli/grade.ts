import { Command } from "commander";
import type { GradeOptions } from "./grade/inputs.ts";
import { exercisesOption, MOST_WORKERS, privateOption, wholeNumberUpTo } from "./shared/options.ts";

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const gradeCommand: Command = new Command("grade")
  .description("grade a class's work, or grade it again")
  .argument("<lab>", "a lab's id, file or link")
  .argument("<input>", "the LMS's zip, a folder, or a results.json to grade again")
  .requiredOption("--out <dir>", "the folder for the grades and reports")
  .option("--extensions <file>", "students' own deadlines, as CSV or YAML; they join any earlier ones")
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
    repeated,
  )
  .addOption(exercisesOption())
  .addOption(privateOption())
  .option("--no-private", "regrade without the private tests that the earlier results had")
  .optionsGroup("Changing the class (a student is a name, an id or a key; each may be repeated):")
  .option("--extend <student=time>", "give a student their own deadline", repeated)
  .option("--remove-extension <student>", "take away a student's extensions", repeated)
  .option("--count <student=attempt>", "count an attempt, by its number, in place of the latest", repeated)
  .option("--merge <student=other>", "make two rows one student's attempts", repeated)
  .option("--split <student=attempt>", "give an attempt a row of its own", repeated)
  .option("--remove <student>", "leave a row out of every report, and keep its work", repeated)
  .option("--restore <student>", "put back a row that was removed", repeated)
  .optionsGroup("When the points or the work have changed since a manual mark:")
  .option("--scale-marks", "scale such marks to the new points")
  .option("--keep-marks", "keep those that are within the points as they are, after any scaling")
  .action(async (lab: string, input: string, options: GradeOptions) => {
    const { gradeClass } = await import("./grade/gradeClass.ts");
    await gradeClass(lab, input, options);
  });
