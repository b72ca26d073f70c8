import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { Command } from "commander";
import type { Problem, Transcript } from "../core/sandbox/types.ts";
import { loadCatalogue } from "./shared/catalogue.ts";
import { EXIT } from "./shared/exit.ts";
import { findExercise } from "./shared/findExercise.ts";
import { type ExercisesOption, exercisesOption, wholeNumberUpTo } from "./shared/options.ts";
import { readSource } from "./shared/source.ts";
import { harmless } from "./shared/terminal.ts";

const MOST_SEED = 2 ** 32 - 1;

type Stop = Pick<Problem, "message" | "line" | "original">;

interface Options extends ExercisesOption {
  seed?: number;
  exercise?: string;
}

/** Shows each turn and reads the next answer, until the program ends. Gives what stopped it, if anything did. */
async function converse(runWith: (answers: string[]) => Transcript): Promise<Stop | undefined> {
  const reader = createInterface({
    input: process.stdin,
    terminal: false,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = reader[Symbol.asyncIterator]();
  const answers: string[] = [];
  try {
    for (let shown = 0; ; ) {
      const { entries, ending } = runWith(answers);
      for (const { kind, text } of entries.slice(shown)) {
        process.stdout.write(kind === "print" ? `${text}\n` : text.replace(/(?<=\S)$/, " "));
      }
      if (ending.kind !== "waiting") return ending.kind === "stopped" ? ending.problem : undefined;
      const line = await lines.next();
      // A terminal shows what is typed by itself.
      if (line.done || !process.stdin.isTTY) console.log(line.value ?? "");
      if (line.done) return { message: "The program was waiting for an answer when the input ended." };
      answers.push(line.value.replace(/^\uFEFF/, ""));
      shown = entries.length + 1;
    }
  } finally {
    reader.close();
  }
}

async function play(file: string, options: Options): Promise<Stop | undefined> {
  const helpers = options.exercise
    ? (await findExercise(await loadCatalogue(options), options.exercise)).helpers
    : [];
  const source = await readSource(file);
  if ("problem" in source) return source.problem;
  const [{ loadTools }, { runExplained }] = await Promise.all([
    import("../node/tools.ts"),
    import("../core/feedback/run.ts"),
  ]);
  const { compile, sandbox } = await loadTools();
  const compiled = await compile(source.text);
  if (!compiled.ok) return compiled.problem;
  const chance = { seed: options.seed ?? randomInt(MOST_SEED) };
  return converse((answers) =>
    runExplained(sandbox, { program: compiled.program, helpers, chance, answers }),
  );
}

export const runCommand: Command = new Command("run")
  .description("play a program in the terminal; answers come from standard input")
  .argument("<file>", "a TypeScript file")
  .option("--seed <n>", "make Math.random give the same numbers every time", wholeNumberUpTo(MOST_SEED))
  .option("--exercise <id>", "put this exercise's helpers in scope")
  .addOption(exercisesOption())
  .action(async (file: string, options: Options) => {
    const problem = await play(file, options);
    if (!problem) return;
    console.error(`${file}${problem.line === undefined ? "" : `, line ${problem.line}`}: ${problem.message}`);
    if (problem.original) console.error(harmless(`  Original message: ${problem.original}`));
    process.exitCode = EXIT.notPassed;
  });
