import { marked } from "marked";
import type TypeScript from "typescript";
import { sha256 } from "../base/hash.ts";
import { InputError } from "../base/inputError.ts";
import type { Compile, Program } from "../sandbox/types.ts";
import { asHelper } from "./helper.ts";
import { type Origin, PACK_VERSION, type PackHelper, type SolvedPack } from "./pack.ts";
import { readSolvedPack } from "./packJson.ts";
import { RELEASED_HASHES } from "./releasedHashes.ts";
import { knownMistakes, type Samples } from "./samples.ts";
import { readTask } from "./task.ts";

export interface Bundle {
  code: string;
  origin: Origin;
}

/** Where exercises come from. Paths are relative to it: `guess/hint/task.md`. */
export interface ExerciseFiles {
  ids: readonly string[];
  /** Throws an `InputError` when the file is missing. */
  read(path: string): Promise<string>;
  /** The file and all that it imports, but for `stepwise/checks`, as CommonJS. */
  bundle(path: string): Promise<Bundle>;
  samples(id: string): Promise<Samples>;
  /** How a path is written in a message. */
  describe(path: string): string;
}

export interface BuildTools {
  compile: Compile;
  ts: typeof TypeScript;
}

/** Builds every exercise. `known` holds packs from elsewhere that these may use. */
export async function buildPacks(
  files: ExerciseFiles,
  { compile, ts }: BuildTools,
  known: ReadonlyMap<string, SolvedPack> = new Map(),
): Promise<Map<string, SolvedPack>> {
  const built = new Map<string, SolvedPack>();

  async function compileFile(path: string): Promise<{ source: string; program: Program }> {
    const source = await files.read(path);
    const compiled = await compile(source);
    // The pack holds the source once, beside the program.
    if (compiled.ok) return { source, program: { ...compiled.program, source: undefined } };
    throw InputError.at(files.describe(path), compiled.problem.message, compiled.problem.line);
  }

  async function helpersFrom(usedId: string, chain: string[], line: number): Promise<PackHelper[]> {
    const refuse = (reason: string): never => {
      throw InputError.at(files.describe(`${chain.at(-1)}/task.md`), `uses: ${usedId} ${reason}.`, line);
    };
    if (chain.includes(usedId)) refuse("leads back to this exercise");
    const used = files.ids.includes(usedId) ? await build(usedId, chain) : known.get(usedId);
    if (!used) return refuse("is not an exercise");
    if (used.solution.kind === "sealed") refuse("is sealed, and a helper's code is shown to students");
    const helper = asHelper(ts, used) ?? refuse("has no function declaration to use");
    return [...used.helpers, helper];
  }

  async function build(id: string, chain: string[]): Promise<SolvedPack> {
    const done = built.get(id);
    if (done) return done;
    const task = readTask(files.describe(`${id}/task.md`), await files.read(`${id}/task.md`));
    const solution = await compileFile(`${id}/solution.ts`);
    if (task.function && !solution.program.names.includes(task.function)) {
      const cause = `function: ${files.describe(`${id}/solution.ts`)} does not declare ${task.function}.`;
      throw InputError.at(files.describe(`${id}/task.md`), cause, task.lineOf(["function"]));
    }
    const helpers = new Map<string, PackHelper>();
    for (const [index, usedId] of task.uses.entries()) {
      const line = task.lineOf(["uses", index]);
      for (const helper of await helpersFrom(usedId, [...chain, id], line)) helpers.set(helper.id, helper);
    }
    const checks = await files.bundle(`${id}/checks.ts`);
    // The hash is of this text, so the order of its fields must stay.
    const contents = {
      id,
      title: task.title,
      task: task.body,
      taskHtml: marked.parse(task.body, { async: false }),
      hints: task.hints.map((hint) => marked.parse(hint, { async: false })),
      functionName: task.function,
      starter: await files.read(`${id}/starter.ts`),
      solution,
      helpers: [...helpers.values()],
      checks: checks.code,
      // Causes are text from `wrong/`, which a sealed exercise keeps secret.
      mistakes: task.sealed ? [] : knownMistakes(await files.samples(id)),
      ...(task.sealed && { sealed: true as const }),
    };
    const hash = (await sha256(new TextEncoder().encode(JSON.stringify(contents)))).slice(0, 16);
    const pack = readSolvedPack({
      version: PACK_VERSION,
      hash: RELEASED_HASHES[hash] ?? hash,
      ...contents,
      origins: { solution: files.describe(`${id}/solution.ts`), checks: checks.origin },
    });
    built.set(id, pack);
    return pack;
  }

  const packs = new Map<string, SolvedPack>();
  for (const id of files.ids) packs.set(id, await build(id, []));
  return packs;
}
