import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Argument, Command, Option } from "commander";
import { EXERCISE_ID } from "../core/exercises/pack.ts";
import { loadPacks } from "../node/packs.ts";
import { designFiles, planFiles } from "./new/planTemplates.ts";
import { classFiles, dialogueFiles, functionFiles } from "./new/templates.ts";
import { cannotWrite, UsageError } from "./shared/exit.ts";
import { exercisesOption } from "./shared/options.ts";
import { writeIfNew } from "./shared/writeIfNew.ts";

interface Options {
  exercises: string;
  class?: true;
  dialogue?: true;
  plan?: true;
  design?: true;
  sealed?: true;
}

async function checkId(id: string, root: string): Promise<void> {
  if (!EXERCISE_ID.test(id))
    throw new UsageError(
      `${id} cannot be an id. Use small letters, digits and hyphens, as in double or cs101/parking-fee.`,
    );
  if ((await loadPacks()).has(id))
    throw new UsageError(
      `${id} ships with Stepwise, and labs and saved work know it by that id. Choose another, or add tests to it with --private.`,
    );
  const parts = id.split("/");
  if (parts[0] === "labs" || parts[0] === "private")
    throw new UsageError(
      `The folder ${parts[0]} is kept for ${parts[0] === "labs" ? "lab files" : "private tests"}. Choose another id.`,
    );
  const outer = parts
    .map((_, end) => join(root, ...parts.slice(0, end + 1)))
    .find((folder) => existsSync(join(folder, "task.md")));
  if (outer)
    throw new UsageError(`${outer} is already an exercise, so nothing was written. Choose another id.`);
  const folder = join(root, id);
  const isTaken = existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0);
  if (isTaken) throw new UsageError(`${folder} is already there, so nothing was written. Choose another id.`);
}

/** `parking-fee` gives `parkingFee`, unless no function can have that name. */
async function functionNameFor(words: string): Promise<string> {
  const name = words.replace(/-+(.?)/g, (_, letter: string) => letter.toUpperCase());
  const { compile } = await (await import("../node/tools.ts")).loadTools();
  const isFree =
    !["prompt", "console"].includes(name) && (await compile(`function ${name}() {}\nexport {};`)).ok;
  return isFree ? name : `my${name.replace(/^./, (letter) => letter.toUpperCase())}`;
}

/** `score-board` gives `ScoreBoard`, unless the language has a class of that name. */
async function classNameFor(words: string): Promise<string> {
  const name = (await functionNameFor(words)).replace(/^./, (letter) => letter.toUpperCase());
  return name in globalThis ? `My${name}` : name;
}

/** The files of each exercise to write, by its id. A plan or a design comes with its game. */
async function exercisesFor(id: string, options: Options): Promise<Record<string, Record<string, string>>> {
  const { sealed = false } = options;
  const words = id.replace(/.*\//, "");
  const title = words.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  if (options.class) return { [id]: classFiles(title, await classNameFor(words), sealed) };
  if (options.dialogue) return { [id]: dialogueFiles(title, sealed) };
  if (!options.plan && !options.design)
    return { [id]: functionFiles(title, await functionNameFor(words), sealed) };
  const game = `${id}-game`;
  return {
    [id]: (options.plan ? planFiles : designFiles)(title, game, sealed),
    [game]: dialogueFiles(`${title}: the game`, sealed),
  };
}

async function newExercise(_kind: string, id: string, options: Options): Promise<void> {
  const root = options.exercises;
  await checkId(id, root);
  const exercises = Object.entries(await exercisesFor(id, options));
  for (const [other] of exercises.filter(([one]) => one !== id)) await checkId(other, root);
  for (const [folder, files] of exercises)
    for (const [path, text] of Object.entries(files)) await writeIfNew(join(root, folder, path), text);

  const { AUTHOR_TSCONFIG, TYPES_FOLDER, writeAuthorTypes } = await import("../node/authorTypes.ts");
  const config = join(root, "tsconfig.json");
  await writeIfNew(config, `${JSON.stringify(AUTHOR_TSCONFIG, null, 2)}\n`);
  if (!existsSync(join(root, TYPES_FOLDER))) await writeAuthorTypes(root, []).catch(cannotWrite(root));

  const quoted = /^[\w./-]+$/.test(root) ? root : `"${root}"`;
  const lines = [
    ...exercises.flatMap(([folder, files]) => [
      `Wrote ${join(root, folder)}:`,
      ...Object.keys(files).map((path) => `  ${path}`),
    ]),
    !readFileSync(config, "utf8").includes(TYPES_FOLDER) &&
      `\n${config} was already there. For types in your editor, give it these settings:\n${JSON.stringify(AUTHOR_TSCONFIG)}`,
    "\nIt works as it is. Make it your own, and after each change run:",
    ...exercises.map(([one]) => `  stepwise verify ${one} --exercises ${quoted}`),
  ];
  console.log(lines.filter(Boolean).join("\n"));
}

export const newCommand: Command = new Command("new")
  .description("start an exercise of your own from one that works; it never overwrites a file")
  .addArgument(new Argument("<kind>", "what to make").choices(["exercise"]))
  .argument("<id>", "its id, such as double or cs101/double")
  .option("--dialogue", "a whole program that talks to its player, in place of one function")
  .addOption(
    new Option("--plan", "a plan of cards, with a small game beside it to plan").conflicts("dialogue"),
  )
  .addOption(
    new Option("--design", "a design, with a small game beside it to design").conflicts(["dialogue", "plan"]),
  )
  .addOption(
    new Option("--class", "a class with methods, in place of one function").conflicts([
      "dialogue",
      "plan",
      "design",
    ]),
  )
  .option("--sealed", "keep its solution from students")
  .addOption(exercisesOption().makeOptionMandatory())
  .action(newExercise);
