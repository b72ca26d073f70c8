import { z } from "zod";
import { dialogueText } from "../../core/checks/report.ts";
import { onLine } from "../../core/checks/wording.ts";
import type { Engine } from "../../core/lessons/activities/engine.ts";
import { type Fence, parseFences } from "../../core/lessons/fences.ts";
import { helpersOf, packNamed } from "../../core/lessons/references.ts";
import { run } from "../../core/sandbox/run.ts";
import { trace } from "../../core/sandbox/trace/trace.ts";
import type { Program } from "../../core/sandbox/types.ts";
import { loadTools } from "../../node/tools.ts";
import { allPacks } from "../lib/packs.ts";

/** Enough runs to reveal output that depends on chance, unless it differs only rarely. */
export const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

export const buildEngine: Engine = {
  compile: async (source) => (await loadTools()).compile(source),
  run: async (request) => run((await loadTools()).sandbox, request),
  async trace(request) {
    const { compile, sandbox } = await loadTools();
    return trace(compile, sandbox, request);
  },
  check: async (id, source) => (await loadTools()).check(packNamed(await allPacks(), id, "Order"), source),
};

/** An activity's attributes as its author wrote them, with those that `fencesPlugin` adds. */
export type Written = Record<string, unknown>;

/** Throws, naming the location, on an attribute that is missing, unknown or of the wrong kind. */
export function readAttributes<Shape extends z.ZodRawShape>(
  { id: _id, location, ...written }: Written,
  shape: Shape,
): z.infer<z.ZodObject<Shape>> & { location: string } {
  const { data, error } = z.strictObject(shape).safeParse(written);
  if (error) throw new Error(`${location}: this activity's attributes are wrong.\n${z.prettifyError(error)}`);
  return { ...data, location: String(location) };
}

export function onlyFence(fences: string | undefined, location: string): Fence {
  const [fence, ...more] = parseFences(fences);
  if (!fence || more.length > 0) throw new Error(`${location}: this activity holds exactly one fence.`);
  return fence;
}

export async function compileOrThrow(source: string, location: string): Promise<Program> {
  const compiled = await buildEngine.compile(source);
  if (!compiled.ok) throw new Error(`${location}: it does not compile. ${onLine(compiled.problem)}`);
  return compiled.program;
}

/** What a fence prints. Throws unless it finishes, prints something, and prints the same every time. */
export async function certainOutput(fence: Fence): Promise<string> {
  const { location, answers } = fence;
  const program = await compileOrThrow(fence.source, location);
  const helpers = helpersOf(fence, await allPacks());
  const outputs = new Set<string>();
  for (const seed of SEEDS) {
    const { entries, ending } = await buildEngine.run({ program, helpers, answers, chance: { seed } });
    if (ending.kind === "waiting")
      throw new Error(`${location}: it asks a question, so what it prints is not known.`);
    if (ending.kind === "stopped")
      throw new Error(`${location}: it stops with an error. ${onLine(ending.problem)}`);
    outputs.add(dialogueText(entries));
  }
  const [output] = outputs;
  if (outputs.size > 1) throw new Error(`${location}: what it prints depends on chance.`);
  if (!output) throw new Error(`${location}: it prints nothing.`);
  return output;
}
